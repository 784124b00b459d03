/* A library that has nothing of OpenCL, and notes in the current folder each time it is opened. */

#include <stdio.h>

__attribute__((constructor)) static void note_opening(void) {
    FILE *log = fopen("openings", "a");
    if (log) {
        fputc('x', log);
        fclose(log);
    }
}
