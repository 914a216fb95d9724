// The browser game's files, as scripts/build-web makes them. Each is read when it is asked for.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "common/http/messages.hpp"

namespace hopline::server {

inline constexpr std::string_view how_to_build_web = "scripts/build-web";

// Beside the running program, both in the build tree and once installed.
std::filesystem::path usual_web_folder();

bool has_browser_game(const std::filesystem::path& folder);

// index.html, which every link opens.
std::optional<std::string> game_page_in(const std::filesystem::path& folder);

// Whether a request's path has the form of one of these files'. No such path leads out of a folder.
bool is_web_file_path(std::string_view path);

// Nothing if there is no such file.
std::optional<HttpResponse> web_file(const std::filesystem::path& folder, const HttpRequest& request);

}  // namespace hopline::server
