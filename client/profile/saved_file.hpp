// One name in the platform's storage, and what the player is told when there is trouble with it.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "client/platform/storage.hpp"
#include "client/profile/notices.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

class SavedFile {
 public:
  SavedFile(Storage& storage, std::string name, Notices& notices)
      : storage_(storage), name_(std::move(name)), notices_(notices) {}

  std::optional<std::string> read() const { return storage_.read(name_); }
  void write(std::string_view bytes) { storage_.write(name_, bytes); }
  void while_locked(const std::function<void()>& work) { storage_.while_locked(work); }

  void keep_private() { storage_.keep_private(name_); }
  std::string place() const { return storage_.place_of(name_); }
  std::string database() const { return storage_.database_of(name_); }

  // Keeps a damaged file under another name, and says so. False if the storage does not allow that.
  bool set_aside(const Text& damage);
  void report_unsaved(const Text& cause);

 private:
  Storage& storage_;
  std::string name_;
  Notices& notices_;
};

}  // namespace hopline::client
