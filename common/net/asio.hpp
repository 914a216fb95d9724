// Short names for Boost's Asio, which cost nothing to include.
#pragma once
// IWYU pragma: always_keep

// NOLINTBEGIN(readability-identifier-naming): Boost's names
namespace boost::asio {
class io_context;
}
namespace boost::system {
class error_code;
}
// NOLINTEND(readability-identifier-naming)

namespace hopline {

namespace asio = boost::asio;
using ErrorCode = boost::system::error_code;

}  // namespace hopline
