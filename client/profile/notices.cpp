#include "client/profile/notices.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/system/files.hpp"

namespace hopline::client {

void Notices::add(const std::string& text) {
  if (std::ranges::find(all_, text) == all_.end()) all_.push_back(text);
}

bool Notices::set_aside(const std::filesystem::path& file, const std::string& damage) {
  std::filesystem::path aside;
  for (int number = 1; aside.empty() || is_there(aside); ++number)
    aside = fmt::format("{}.damaged-{}", file.string(), number);
  std::error_code error;
  std::filesystem::rename(file, aside, error);
  if (error) {
    cannot_save(file, "it is damaged, and cannot be set aside");
    return false;
  }
  add(fmt::format("{} was damaged ({}). It is kept as {}, and a new one is begun.", file.filename().string(),
                  damage, aside.string()));
  return true;
}

void Notices::cannot_save(const std::filesystem::path& file, const std::string& cause) {
  add(fmt::format(
      "Hopline cannot save {} ({}). You can play, but what changes now lasts only until you quit.",
      file.string(), cause));
}

}  // namespace hopline::client
