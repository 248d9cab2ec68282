#include <cstdlib>

#include <dshow.h>
#include <wrl/client.h>

#include "directshow.h"

using Microsoft::WRL::ComPtr;

namespace {

// Go may call from any thread, so each call starts COM for itself.
struct Com {
  HRESULT started = CoInitialize(nullptr);
  ~Com() {
    if (SUCCEEDED(started)) CoUninitialize();
  }
};

// camera counts as OpenCV does when it opens one.
ComPtr<IMoniker> camera(int index) {
  ComPtr<ICreateDevEnum> system;
  ComPtr<IEnumMoniker> cameras;
  ComPtr<IMoniker> found;
  if (FAILED(CoCreateInstance(CLSID_SystemDeviceEnum, nullptr, CLSCTX_INPROC_SERVER, IID_ICreateDevEnum, &system)) ||
      system->CreateClassEnumerator(CLSID_VideoInputDeviceCategory, &cameras, 0) != S_OK) {
    return nullptr;
  }
  for (int i = 0; i <= index; i++) {
    if (cameras->Next(1, found.ReleaseAndGetAddressOf(), nullptr) != S_OK) return nullptr;
  }
  return found;
}

void release(AM_MEDIA_TYPE *type) {
  if (type->pUnk) type->pUnk->Release();
  CoTaskMemFree(type->pbFormat);
  CoTaskMemFree(type);
}

}  // namespace

int cameraName(int index, wchar_t *name, int room) {
  Com com;
  ComPtr<IMoniker> found = camera(index);
  if (!found) return 0;
  ComPtr<IPropertyBag> properties;
  VARIANT value;
  VariantInit(&value);
  bool named = SUCCEEDED(found->BindToStorage(nullptr, nullptr, IID_IPropertyBag, &properties)) &&
               SUCCEEDED(properties->Read(L"FriendlyName", &value, nullptr)) && value.vt == VT_BSTR;
  lstrcpynW(name, named ? value.bstrVal : L"Camera", room);
  VariantClear(&value);
  return 1;
}

int cameraModes(int index, CameraMode *modes, int room) {
  Com com;
  ComPtr<IMoniker> found = camera(index);
  ComPtr<IBaseFilter> filter;
  ComPtr<ICaptureGraphBuilder2> builder;
  ComPtr<IAMStreamConfig> stream;
  int offered = 0, size = 0, written = 0;
  if (!found || FAILED(found->BindToObject(nullptr, nullptr, IID_IBaseFilter, &filter)) ||
      FAILED(CoCreateInstance(CLSID_CaptureGraphBuilder2, nullptr, CLSCTX_INPROC_SERVER, IID_ICaptureGraphBuilder2, &builder)) ||
      FAILED(builder->FindInterface(&PIN_CATEGORY_CAPTURE, &MEDIATYPE_Video, filter.Get(), IID_IAMStreamConfig, &stream)) ||
      FAILED(stream->GetNumberOfCapabilities(&offered, &size)) || size != sizeof(VIDEO_STREAM_CONFIG_CAPS)) {
    return 0;
  }
  for (int i = 0; i < offered && written < room; i++) {
    AM_MEDIA_TYPE *type = nullptr;
    VIDEO_STREAM_CONFIG_CAPS limits;
    if (stream->GetStreamCaps(i, &type, reinterpret_cast<BYTE *>(&limits)) != S_OK) continue;
    // OpenCV cannot ask for H.264, which some webcams also offer.
    const bool h264 = type->subtype.Data1 == MAKEFOURCC('H', '2', '6', '4');
    if (type->formattype == FORMAT_VideoInfo && type->cbFormat >= sizeof(VIDEOINFOHEADER) && limits.MinFrameInterval > 0 && !h264) {
      const BITMAPINFOHEADER &picture = reinterpret_cast<VIDEOINFOHEADER *>(type->pbFormat)->bmiHeader;
      modes[written++] = {int(picture.biWidth), std::abs(int(picture.biHeight)), type->subtype == MEDIASUBTYPE_MJPG,
                          1e7 / limits.MinFrameInterval};
    }
    release(type);
  }
  return written;
}
