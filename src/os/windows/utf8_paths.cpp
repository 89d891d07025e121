// Before GCC 13, std::filesystem::path gives strings as UTF-8 but takes them through the C locale,
// which here can never be UTF-8. So the linker puts this in the place of that one conversion,
// std::codecvt<wchar_t, char>::do_in: see CMakeLists.txt.

#include <locale>

#include "os/windows/call.hpp"

extern "C" std::codecvt_base::result SAINTLY_NARROW_TO_PATH(
    const void* /*facet*/, std::mbstate_t& /*state*/, const char* from, const char* from_end,
    const char*& from_next, wchar_t* to, const wchar_t* to_end, wchar_t*& to_next) {
  const std::wstring wide = saintly::os::windows::Widen({from, from_end});
  const bool fits = std::ssize(wide) <= to_end - to;
  from_next = fits ? from_end : from;
  to_next = fits ? to + wide.copy(to, wide.size()) : to;
  return fits ? std::codecvt_base::ok : std::codecvt_base::partial;
}
