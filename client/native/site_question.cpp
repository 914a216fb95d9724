#include "client/native/site_question.hpp"

#include <nlohmann/json.hpp>

#include <chrono>
#include <cstddef>
#include <exception>
#include <optional>
#include <string>

#include "client/native/web_call.hpp"
#include "common/codec/bytes.hpp"
#include "common/http/messages.hpp"
#include "common/net/loop.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/invite_text.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

constexpr Duration answer_patience = 5s;
constexpr std::size_t largest_answer = std::size_t{16} * 1024;

constexpr Message no_hopline_site = tr("That site does not say where a Hopline server is. Check the link.");

SiteQuestion::Answer answer_in(const std::string& bytes, bool has_ended) try {
  if (bytes.size() > largest_answer) return {.failure = no_hopline_site};

  const std::optional<HttpResponse> response = response_in(bytes, has_ended);
  if (!response && !has_ended) return {};
  if (!response || response->status != http_status::ok) return {.failure = no_hopline_site};

  return {.game = parse_game_address(nlohmann::json::parse(response->body).at("link").get<std::string>())};
} catch (const std::exception&) {
  return {.failure = no_hopline_site};
}

}  // namespace

SiteQuestion::SiteQuestion(Loop& loop, const Address& site)
    : site_(site), call_(loop, site, WebCall::Purpose::request) {}

SiteQuestion::Answer SiteQuestion::update(Time now) {
  const WebCall::News news = call_.take();
  if (news.has_opened) {
    asked_at_ = now;
    call_.send(bytes_of(get_request(site_.web_host(), site_.web->path + "api/server")));
  }

  if (!asked_at_) return {.failure = news.ended};
  if (now - *asked_at_ > answer_patience) return {.failure = tr("Its site does not answer.")};

  received_.append(news.bytes.begin(), news.bytes.end());
  return answer_in(received_, news.ended.has_value());
}

}  // namespace hopline::client
