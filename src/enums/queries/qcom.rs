//! Qualcomm's queries of images. Two of these constants are queries of `clGetImageInfo` too, so their keys stay apart.

use super::*;

queries! {
    /// A query of `clGetDeviceImageInfoQCOM`. Its typed keys are in `info::qcom`.
    enum ImagePitchInfoQcom: cl_image_pitch_info_qcom {
        RowAlignmentQcom = CL_IMAGE_ROW_ALIGNMENT_QCOM => (cl_uint),
        SliceAlignmentQcom = CL_IMAGE_SLICE_ALIGNMENT_QCOM => (cl_uint),
        RowPitch = CL_IMAGE_ROW_PITCH => (cl_uint),
        SlicePitch = CL_IMAGE_SLICE_PITCH => (cl_uint),
    }
}
