#include "client/native/web_call.hpp"

#include <optional>
#include <string>
#include <utility>

#include "client/link/wire.hpp"
#include "client/native/dial_failure.hpp"
#include "client/native/greeting.hpp"
#include "common/net/loop.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/chain_verdict.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

Greeting greeting_for(const Address& site, WebCall::Purpose purpose) {
  Greeting greeting{.is_for_http = true, .has_tls = site.web->is_secure, .web_host = site.web_host()};
  if (purpose == WebCall::Purpose::websocket) greeting.websocket_path = site.web->path + websocket_name;
  return greeting;
}

Text explain_bad_certificate(ChainVerdict verdict) {
  switch (verdict) {
    case ChainVerdict::out_of_date:
      return tr("Its site's certificate is out of date by this computer's clock.");
    case ChainVerdict::other_name: return tr("Its site's certificate is for another name.");
    default: return tr("No authority that this computer trusts vouches for its site's certificate.");
  }
}

}  // namespace

WebCall::WebCall(Loop& loop, const Address& site, Purpose purpose)
    : site_(site.on_the_web()),
      dialler_(loop.context(), site_, monotonic_now(), greeting_for(site_, purpose)) {}

WebCall::News WebCall::take() {
  if (!dialler_.winner()) dialler_.update(monotonic_now());
  if (const std::optional<DialFailure> failure = dialler_.failure()) return {.ended = explain(*failure)};
  if (!dialler_.winner()) return {.is_dialling = true};

  if (!held_) held_ = dialler_.winner()->take();
  if (held_->fingerprint) {
    const std::optional<ChainVerdict> verdict = judge(*held_->fingerprint);
    if (!verdict) return {.is_dialling = true};
    if (verdict != ChainVerdict::valid) return {.ended = explain_bad_certificate(*verdict)};
  }

  WireArrivals came = *std::exchange(held_, std::nullopt);
  return {.has_opened = came.fingerprint.has_value(), .bytes = std::move(came.stream), .ended = came.ended};
}

std::optional<ChainVerdict> WebCall::judge(const std::string& fingerprint) {
  if (!site_.web->is_secure || fingerprint == site_.fingerprint) return ChainVerdict::valid;
  return dialler_.check_chain();
}

}  // namespace hopline::client
