#include "client/web/core/web_storage.hpp"

#include <filesystem>
#include <fstream>
#include <functional>
#include <future>
#include <ios>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace hopline::client::web {

void WebStorage::do_work() {
  for (std::packaged_task<void()>& task : std::exchange(work_, {})) task();
}

void WebStorage::stop_waiting() {
  waits_for_transactions_ = false;
  do_work();
}

std::future<void> WebStorage::in_background(std::function<void()> work) {
  if (!waits_for_transactions_) return std::async(std::launch::deferred, std::move(work));
  return work_.emplace_back(std::move(work)).get_future();
}

std::optional<std::string> WebStorage::read(const std::string& name) const {
  std::ifstream file(folder_ / name, std::ios::binary);
  if (!file) return std::nullopt;
  return std::string(std::istreambuf_iterator<char>(file), {});
}

void WebStorage::write(const std::string& name, std::string_view bytes) {
  std::ofstream(folder_ / name, std::ios::binary) << bytes;
}

// Only the latest is kept: nobody can reach it to clear it away.
std::optional<std::string> WebStorage::set_aside(const std::string& name) {
  std::string aside = name + ".damaged";
  std::filesystem::rename(folder_ / name, folder_ / aside);
  return aside;
}

}  // namespace hopline::client::web
