// Generated from OpenCL headers (see NOTICE) by build/generate. Do not edit.
