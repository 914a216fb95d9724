#include "common/protocol/endpoint.hpp"

#include <algorithm>

namespace hopline {

bool Ip::is_v4() const { return std::equal(bytes.begin(), bytes.begin() + 12, v4(0, 0, 0, 0).bytes.begin()); }

bool Ip::is_loopback() const {
  return is_v4() ? bytes[12] == 127 : *this == Ip{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}};
}

bool Ip::is_private() const {
  if (is_loopback()) return true;
  if (!is_v4()) return bytes[0] / 2 == 0xfc / 2 || (bytes[0] == 0xfe && bytes[1] / 64 == 2);
  const int a = bytes[12];
  const int b = bytes[13];
  return a == 10 || (a == 172 && b / 16 == 1) || (a == 192 && b == 168) || (a == 169 && b == 254) ||
         (a == 100 && b / 64 == 1);
}

Ip Ip::subscriber() const {
  Ip prefix = *this;
  if (!is_v4() && !is_loopback()) std::fill(prefix.bytes.begin() + 8, prefix.bytes.end(), 0);
  return prefix;
}

}  // namespace hopline
