#include "common/system/read_ahead.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <filesystem>

namespace hopline {

bool read_ahead(const std::filesystem::path& file) {
  const int descriptor = open(file.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return false;

  posix_fadvise(descriptor, 0, 0, POSIX_FADV_WILLNEED);
  close(descriptor);
  return true;
}

}  // namespace hopline
