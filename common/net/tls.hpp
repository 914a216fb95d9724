// What the TLS connections of one end share. They speak TLS 1.3 alone.
#pragma once

#include <memory>
#include <optional>

#include "common/net/identity.hpp"

// NOLINTBEGIN(readability-identifier-naming): OpenSSL's names
struct ssl_st;
struct ssl_ctx_st;
// NOLINTEND(readability-identifier-naming)

namespace hopline {

// A connection keeps the context that it began with for as long as it lasts.
using TlsContext = std::shared_ptr<ssl_ctx_st>;

// It accepts any certificate. Its users judge that, before anything is said.
const TlsContext& client_tls();

// Shows `web`, if there is one, to clients that ask for HTTP, and `game` to the rest. Throws if OpenSSL will
// not serve them.
TlsContext server_tls(const Identity& game, const std::optional<Identity>& web = std::nullopt);

// By ALPN, as browsers do: the first before the handshake, and the second after it.
void ask_for_http(ssl_st* connection);
bool has_agreed_on_http(const ssl_st* connection);

}  // namespace hopline
