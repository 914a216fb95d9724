// Checks a server's certificates against the system's trust store, or that of SSL_CERT_FILE and SSL_CERT_DIR.
#pragma once

#include <future>
#include <string>

#include "common/protocol/chain_verdict.hpp"

struct ssl_st;  // NOLINT(readability-identifier-naming): OpenSSL's name

namespace hopline {

// Of the chain that a client's `connection` was shown, for a host name or an IP address. Reading the store
// takes several frames, so that is put off until the first call, and done on another thread.
std::future<ChainVerdict> ask_authorities(const ssl_st* connection, const std::string& host);

}  // namespace hopline
