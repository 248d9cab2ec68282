#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>

// glibc gives each thread a heap that keeps what it frees, and Go calls OpenCV from any thread, so in time every
// heap would hold some frames' worth. This must run before Go starts its threads.
__attribute__((constructor)) static void shareOneHeap() { mallopt(M_ARENA_MAX, 1); }
#endif
