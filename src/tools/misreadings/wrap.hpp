#pragma once

#include <functional>
#include <utility>

namespace saintly::misreadings {

// Replaces `step` with `wrapper`, which is given the step as it was and then the step's arguments.
// Misreadings that wrap one step combine.
template <class Result, class... Arguments, class Wrapper>
void Wrap(std::function<Result(Arguments...)>& step, Wrapper wrapper) {
  step = [inner = step, wrapper](Arguments... arguments) -> Result {
    return wrapper(inner, std::forward<Arguments>(arguments)...);
  };
}

}  // namespace saintly::misreadings
