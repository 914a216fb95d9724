// Text files as any editor saves them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hopline {

// Without a byte-order mark, and with LF for each CRLF or CR. Throws `BadInput` for UTF-16 or binary data.
std::string plain_text(std::string_view file);

// The lines of plain text, without their ends.
std::vector<std::string_view> lines_of(std::string_view text);

}  // namespace hopline
