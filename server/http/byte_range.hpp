// The `Range` header, by which a download that broke off goes on.
#pragma once

#include "common/http/messages.hpp"

namespace hopline::server {

// `whole` must come in pieces. It is the answer as it stands unless the request asks for a single range.
HttpResponse part_asked_for(HttpResponse whole, const HttpRequest& request);

}  // namespace hopline::server
