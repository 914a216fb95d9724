// Words for what can go wrong with the records, and logging that does not repeat them.
#pragma once

#include <exception>
#include <filesystem>
#include <set>
#include <string>
#include <string_view>

namespace hopline::server {

// Names the file, the cause and the next step. `verb` is what was tried, such as "write".
std::string explain_trouble(const std::filesystem::path& file, std::string_view verb,
                            const std::exception& error);

// The failures of one kind of work that is tried again and again. Each cause is logged once, until `clear`.
class Trouble {
 public:
  Trouble(std::filesystem::path file, std::string verb, std::string consequence);

  void report(const std::exception& error);
  void clear() { reported_.clear(); }
  bool is_present() const { return !reported_.empty(); }

 private:
  std::filesystem::path file_;
  std::string verb_;
  std::string consequence_;
  std::set<std::string> reported_;
};

}  // namespace hopline::server
