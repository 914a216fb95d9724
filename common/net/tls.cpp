#include "common/net/tls.hpp"

#include <openssl/bio.h>
#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/pem.h>
#include <openssl/ssl.h>
#include <openssl/tls1.h>
#include <openssl/x509.h>

#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/codec/bytes.hpp"
#include "common/net/identity.hpp"
#include "common/net/pem.hpp"

namespace hopline {
namespace {

// An entry of an ALPN list: a length and a name.
constexpr std::string_view http_entry = "\x08http/1.1";

void require_served(bool succeeded) {
  if (succeeded) return;

  const char* const reason = ERR_reason_error_string(ERR_get_error());
  throw std::runtime_error(std::string("OpenSSL will not serve the certificate: ") + (reason ? reason : ""));
}

TlsContext make_context(const SSL_METHOD* method) {
  TlsContext context(SSL_CTX_new(method), &SSL_CTX_free);
  if (!context) throw std::runtime_error("OpenSSL cannot start");
  SSL_CTX_set_min_proto_version(context.get(), TLS1_3_VERSION);

  // Sessions are never resumed, so tickets and their cache would be wasted.
  SSL_CTX_set_num_tickets(context.get(), 0);
  SSL_CTX_set_session_cache_mode(context.get(), SSL_SESS_CACHE_OFF);

  // A connection holds a buffer only while a record is on its way.
  SSL_CTX_set_mode(context.get(), SSL_MODE_RELEASE_BUFFERS | SSL_MODE_ACCEPT_MOVING_WRITE_BUFFER);
  SSL_CTX_set_read_ahead(context.get(), 1);
  return context;
}

bool lists_http(ByteView protocols) { return !std::ranges::search(protocols, bytes_of(http_entry)).empty(); }

int choose_protocol(SSL* /*ssl*/, const unsigned char** chosen, unsigned char* chosen_size,
                    const unsigned char* offered, unsigned offered_size, void* /*context*/) {
  if (!lists_http({offered, offered_size})) return SSL_TLSEXT_ERR_NOACK;

  const ByteView name = bytes_of(http_entry).subspan(1);
  *chosen = name.data();
  *chosen_size = static_cast<unsigned char>(name.size());
  return SSL_TLSEXT_ERR_OK;
}

// OpenSSL picks the certificate before it reads ALPN, so this looks ahead in the client's hello.
int choose_context(SSL* ssl, int* /*alert*/, void* web) {
  const unsigned char* offered = nullptr;
  std::size_t size = 0;
  SSL_client_hello_get0_ext(ssl, TLSEXT_TYPE_application_layer_protocol_negotiation, &offered, &size);

  if (lists_http({offered, size})) SSL_set_SSL_CTX(ssl, static_cast<SSL_CTX*>(web));
  return SSL_CLIENT_HELLO_SUCCESS;
}

TlsContext serving(const Identity& identity) {
  TlsContext context = make_context(TLS_server_method());
  SSL_CTX_set_alpn_select_cb(context.get(), choose_protocol, nullptr);

  ERR_clear_error();
  const std::vector<Certificate> chain = certificates_in(identity.certificate_pem);
  require_served(!chain.empty());
  require_served(SSL_CTX_use_certificate(context.get(), chain.front().get()) == 1);

  for (const Certificate& issuer : std::span(chain).subspan(1))
    require_served(SSL_CTX_add1_chain_cert(context.get(), issuer.get()) == 1);

  require_served(SSL_CTX_use_PrivateKey(context.get(), key_in(identity.key_pem).get()) == 1);
  return context;
}

}  // namespace

const TlsContext& client_tls() {
  static const TlsContext context = make_context(TLS_client_method());
  return context;
}

TlsContext server_tls(const Identity& game, const std::optional<Identity>& web) {
  if (!web) return serving(game);

  const auto both = std::make_shared<std::pair<TlsContext, TlsContext>>(serving(game), serving(*web));
  SSL_CTX_set_client_hello_cb(both->first.get(), choose_context, both->second.get());
  return {both, both->first.get()};
}

void ask_for_http(ssl_st* connection) {
  SSL_set_alpn_protos(connection, bytes_of(http_entry).data(), http_entry.size());
}

bool has_agreed_on_http(const ssl_st* connection) {
  const unsigned char* name = nullptr;
  unsigned size = 0;
  SSL_get0_alpn_selected(connection, &name, &size);
  return size > 0;
}

}  // namespace hopline
