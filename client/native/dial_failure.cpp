#include "client/native/dial_failure.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "common/text/text.hpp"

namespace hopline::client {
namespace {

struct Explanation {
  DialFault fault;
  Message message;
};

constexpr auto explanations = std::to_array<Explanation>({
    {DialFault::no_such_name, tr("No host has that name. Check its spelling.")},
    {DialFault::bad_ipv6_address, tr("That is no IPv6 address, or this computer has no such interface.")},
    {DialFault::no_name_server,
     tr("Its name cannot be looked up: DNS does not answer. Is this computer online?")},
    {DialFault::no_ipv6_route, tr("It has only an IPv6 address, and this computer has no IPv6 route to it.")},
    {DialFault::no_route, tr("This computer has no route to it. Is it online?")},
    {DialFault::no_scope,
     tr("A link-local address needs this computer's interface after it, as in fe80::1%eth0.")},
    {DialFault::forbidden, tr("A firewall forbids the connection, on this computer or on the way.")},
    {DialFault::host_unreachable, tr("That host cannot be reached. It may be off, or behind a firewall.")},
    {DialFault::timed_out, tr("It does not answer. Check the address, and that its port is open.")},
    {DialFault::refused, tr("Nothing listens on that port. Is the server running?")},
    {DialFault::closed_at_once,
     tr("It took the connection and closed it. If it is a proxy, is the server behind it running?")},
    {DialFault::silent,
     tr("It took the connection, but does not answer. It may be stuck, or be no Hopline server.")},
    {DialFault::web_server, tr("What listens there is a web server, and no Hopline server. Check the port.")},
    {DialFault::not_tls, tr("What listens there is no Hopline server. Check the port.")},
    {DialFault::other_tls, tr("What listens there speaks TLS, but not as a Hopline server does ({cause}).")},
    {DialFault::no_https,
     tr("What listens there speaks no HTTPS with TLS 1.3. Its link may begin with http://.")},
    {DialFault::no_websocket,
     tr("It takes no WebSocket. It may be an older server, or have its web side turned off.")},
});

}  // namespace

Text explain(const DialFailure& failure) {
  const std::span<const Explanation> all = explanations;
  const auto found = std::ranges::find(all, failure.fault, &Explanation::fault);
  const Message message = found == all.end() ? tr("{cause}.") : found->message;
  return Text(message).with({"cause", failure.error.message()});
}

}  // namespace hopline::client
