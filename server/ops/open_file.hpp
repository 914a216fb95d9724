// A file or folder that is open only to be locked or synced.
#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <filesystem>

namespace hopline::server {

// If it cannot be opened, every call on its descriptor fails.
class OpenFile {
 public:
  explicit OpenFile(const std::filesystem::path& path)
      : descriptor_(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)) {}
  ~OpenFile() { close(descriptor_); }
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;

  int descriptor() const { return descriptor_; }

 private:
  int descriptor_;
};

}  // namespace hopline::server
