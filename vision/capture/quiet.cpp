#include <cstdio>
#include <iostream>

#include <opencv2/core/utils/logger.hpp>

// Go writes to file descriptor 2 itself, so replacing C's stream leaves its messages and panics alone.
extern "C" void tapelessQuiet(void) {
  cv::utils::logging::setLogLevel(cv::utils::logging::LOG_LEVEL_SILENT);
  std::cerr.setstate(std::ios_base::badbit);
#if defined(__GLIBC__) || defined(__APPLE__)
  if (FILE *nowhere = std::fopen("/dev/null", "w")) {
    stderr = nowhere;
  }
#elif defined(_WIN32) && !defined(_UCRT)
  if (FILE *nowhere = std::fopen("NUL", "w")) {
    stderr->_file = nowhere->_file;
  }
#endif
}
