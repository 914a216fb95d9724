// A page's storage: a folder in memory, which the page keeps in step with the browser's database.
//
// All work on it waits for the page to open a transaction there, and is then done on the latest files. So two
// tabs never undo each other.
#pragma once

#include <filesystem>
#include <functional>
#include <future>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "client/platform/storage.hpp"

namespace hopline::client::web {

class WebStorage final : public Storage {
 public:
  explicit WebStorage(std::filesystem::path folder) : folder_(std::move(folder)) {}

  // Until this is called the files are as the page has just read them, and work is done when it is waited
  // for.
  void wait_for_transactions() { waits_for_transactions_ = true; }
  // Does what is waiting, and goes back to that.
  void stop_waiting();
  bool has_work() const { return !work_.empty(); }
  void do_work();

  std::future<void> in_background(std::function<void()> work) override;
  std::optional<std::string> read(const std::string& name) const override;
  void write(const std::string& name, std::string_view bytes) override;
  void while_locked(const std::function<void()>& work) override { work(); }
  std::optional<std::string> set_aside(const std::string& name) override;
  std::string place_of(const std::string& name) const override { return name; }
  std::string database_of(const std::string& name) const override { return folder_ / name; }

 private:
  std::filesystem::path folder_;
  bool waits_for_transactions_ = false;
  std::vector<std::packaged_task<void()>> work_;
};

}  // namespace hopline::client::web
