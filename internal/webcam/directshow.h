#include <wchar.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
  int width, height, mjpg;
  double fps;
} CameraMode;

// cameraName returns 0 when there is no camera with that index.
int cameraName(int index, wchar_t *name, int room);

// cameraModes returns how many it wrote.
int cameraModes(int index, CameraMode *modes, int room);

#ifdef __cplusplus
}
#endif
