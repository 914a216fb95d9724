// The names that a host refuses or reserves. Each stands for its lookalikes too.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hopline::server {

inline constexpr std::size_t most_listed_names = 20'000;
inline constexpr std::size_t largest_names_file = std::size_t{1024} * 1024;

// The weaker first.
enum class Listing : std::uint8_t { reserved, refused };

struct ListedName {
  std::string pattern;  // a name, with a * at either end for whatever may stand there
  Listing listing = Listing::refused;
};

// As it is stored and shown. Throws `std::invalid_argument` for what is no pattern.
std::string clean_pattern(std::string_view pattern);

// Equal for patterns that match the same names.
std::string pattern_key(std::string_view pattern);

// One on each line that is neither blank nor a # comment. An error names the line.
std::vector<std::string> patterns_in(std::string_view file);

class NameList {
 public:
  NameList() = default;
  explicit NameList(const std::vector<ListedName>& entries);

  // It is asked on the tick's thread, so its time does not grow with the list.
  std::optional<Listing> find(const std::string& name) const;

 private:
  std::optional<Listing> find_beginning(std::string_view mark, std::string_view rest) const;
  std::optional<Listing> listing_of(const std::string& key) const;

  std::map<std::string, Listing, std::less<>> by_key_;
};

}  // namespace hopline::server
