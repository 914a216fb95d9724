// A desktop's storage: a file for each name, in the user's data folder.
#pragma once

#include <filesystem>
#include <functional>
#include <future>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "client/platform/storage.hpp"

namespace hopline::client {

class DataFolder final : public Storage, public Files {
 public:
  // The folder is made when it is first needed.
  explicit DataFolder(std::filesystem::path folder) : folder_(std::move(folder)) {}

  std::future<void> in_background(std::function<void()> work) override;

  std::optional<std::string> read(const std::string& name) const override;
  void write(const std::string& name, std::string_view bytes) override;
  void while_locked(const std::function<void()>& work) override;
  std::optional<std::string> set_aside(const std::string& name) override;
  void keep_private(const std::string& name) override;
  std::string place_of(const std::string& name) const override { return (folder_ / name).string(); }
  std::string database_of(const std::string& name) const override { return place_of(name); }

  std::string save_replay(const std::string& name, std::string_view bytes) override;

 private:
  std::filesystem::path folder_;
};

}  // namespace hopline::client
