#include "server/web/web_files.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <ios>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

#include "common/http/messages.hpp"
#include "common/system/files.hpp"
#include "common/system/machine.hpp"
#include "common/text/unicode.hpp"

namespace hopline::server {
namespace {

constexpr const char* page_file = "index.html";
constexpr std::size_t largest_page = std::size_t{256} * 1024;
constexpr std::size_t longest_path = 200;

// The files in it are named by their content, so a browser may keep them for ever, and never mixes releases.
constexpr std::string_view hashed_folder = "/assets/";

struct FileType {
  std::string_view extension;
  const char* content_type;
};

constexpr auto file_types = std::to_array<FileType>({
    {".css", "text/css; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".json", "application/json"},
    {".ogg", "audio/ogg"},
    {".pack", "application/octet-stream"},
    {".png", "image/png"},
    {".po", "text/plain; charset=utf-8"},
    {".svg", "image/svg+xml"},
    {".txt", "text/plain; charset=utf-8"},
    {".wasm", "application/wasm"},
    {".webmanifest", "application/manifest+json"},
    {".woff", "font/woff"},
});

const char* content_type_of(std::string_view path) {
  for (const FileType& type : file_types) {
    if (path.ends_with(type.extension)) return type.content_type;
  }
  return nullptr;
}

bool is_name_letter(unsigned char letter) {
  return std::isalnum(letter) != 0 || letter == '/' || letter == '.' || letter == '-';
}

bool takes_gzip(const HttpRequest& request) {
  return std::ranges::any_of(list_entries(request.header("accept-encoding")), [](const std::string& entry) {
    return entry.starts_with("gzip") && !entry.ends_with("q=0");
  });
}

// It stays open, so that an upgrade cannot change it halfway.
std::optional<HttpResponse> in_pieces(const std::filesystem::path& path) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  // On Windows a name such as "aux.js" is a device, which must not even be opened.
  if (error || size == 0) return std::nullopt;

  const auto file = std::make_shared<std::ifstream>(path, std::ios::binary);
  if (!*file) return std::nullopt;

  const auto next_piece = [file, size](std::uint64_t offset) {
    std::string piece(static_cast<std::size_t>(std::min<std::uint64_t>(piece_size, size - offset)), '\0');
    file->read(piece.data(), std::ssize(piece));
    piece.resize(static_cast<std::size_t>(file->gcount()));
    return piece;
  };
  return HttpResponse{.body = next_piece(0), .piece_at = next_piece, .whole_size = size};
}

}  // namespace

std::filesystem::path usual_web_folder() { return shared_folder() / "hopline-web"; }

bool has_browser_game(const std::filesystem::path& folder) { return is_there(folder / page_file); }

std::optional<std::string> game_page_in(const std::filesystem::path& folder) {
  if (!has_browser_game(folder)) return std::nullopt;
  return read_file(folder / page_file, largest_page);
}

bool is_web_file_path(std::string_view path) {
  if (!path.starts_with('/') || path.size() > longest_path) return false;
  if (has_part(path, "/.") || has_part(path, "//")) return false;
  return std::ranges::all_of(path, is_name_letter) && content_type_of(path) != nullptr;
}

std::optional<HttpResponse> web_file(const std::filesystem::path& folder, const HttpRequest& request) {
  const std::string name = request.path.substr(1);

  std::optional<HttpResponse> response =
      takes_gzip(request) ? in_pieces(folder / (name + ".gz")) : std::nullopt;
  if (response) response->headers["Content-Encoding"] = "gzip";
  if (!response) response = in_pieces(folder / name);
  if (!response) return std::nullopt;

  const bool is_hashed = request.path.starts_with(hashed_folder);
  response->content_type = content_type_of(name);
  response->headers["Cache-Control"] = is_hashed ? "public, max-age=31536000, immutable" : "no-cache";
  response->headers["Vary"] = "Accept-Encoding";
  return response;
}

}  // namespace hopline::server
