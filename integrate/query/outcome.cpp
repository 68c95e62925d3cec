#include "integrate/query/outcome.h"

namespace trawl {

Ending ending_of(const Response& response) {
  Outcome outcome = Outcome::failed;
  if (response.failure) {
    if (response.failure->reason == Drop::robots) outcome = Outcome::blocked;
    if (response.failure->reason == Drop::not_a_page) outcome = Outcome::broken;
  } else if (response.status == 401 || response.status == 403 || response.status == 451) {
    outcome = Outcome::blocked;
  } else if (response.status < 500 && response.status != 408 && response.status != 429) {
    outcome = Outcome::broken;
  }
  return {outcome, response.problem()};
}

}  // namespace trawl
