// The message by which a server says no, and why.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "common/text/text.hpp"

namespace hopline {

// A `Text` on the wire, with its slots still open, so that a client can say it in another language.
struct Wording {
  struct Argument {
    std::string name;
    std::string value;
    void serialize(auto& archive) { archive(name, value); }
  };

  std::string pattern;
  std::string plural_pattern;
  std::int64_t count = 0;
  std::vector<Argument> arguments;

  void serialize(auto& archive) { archive(pattern, plural_pattern, count, arguments); }
};

Wording wording_of(const Text& text);

// Safe to show, however long or odd a stranger has made it. `english` stands in if there is no wording.
Text safe_text(const Wording& wording, const std::string& english);

// Its first two fields are those of protocol 1, so that it can be read before a version is agreed.
struct Refusal {
  static constexpr std::uint8_t type = 65;
  std::string reason;  // for programs: one of `reasons`
  std::string text;    // in English, for logs and older clients
  Text message;        // for people

  template <class Archive>
  void serialize(Archive& archive) {
    Wording wording = wording_of(message);  // NOLINT(misc-const-correctness): a reader fills it
    archive(reason, text, wording);
    if constexpr (Archive::reads) message = safe_text(wording, text);
  }
};

Refusal refuse_with(std::string reason, const Text& message);

inline constexpr std::size_t longest_refusal = 400;

}  // namespace hopline
