// What the authorities that a machine trusts say of the certificates that a server has shown.
#pragma once

#include <cstdint>

namespace hopline {

enum class ChainVerdict : std::uint8_t {
  valid,  // for the host that was dialled, today
  untrusted,
  other_name,
  out_of_date,
};

}  // namespace hopline
