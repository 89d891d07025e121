#include "os/windows/confinement.hpp"

#include <aclapi.h>
#include <sddl.h>

#include <memory>
#include <utility>

namespace saintly::os::windows {
namespace {

using LocalMemory = std::unique_ptr<void, decltype(&LocalFree)>;

native::File MakeLowIntegrityToken() {
  HANDLE handle = nullptr;
  Must(OpenProcessToken(GetCurrentProcess(), TOKEN_DUPLICATE, &handle));
  const native::File ours = Own(handle);
  Must(DuplicateTokenEx(HandleOf(ours), TOKEN_ALL_ACCESS, nullptr, SecurityImpersonation,
                        TokenPrimary, &handle));
  native::File token = Own(handle);
  PSID low = nullptr;
  Must(ConvertStringSidToSidW(L"S-1-16-4096", &low));
  const LocalMemory owner(low, LocalFree);
  TOKEN_MANDATORY_LABEL label{{low, SE_GROUP_INTEGRITY}};
  Must(SetTokenInformation(HandleOf(token), TokenIntegrityLevel, &label,
                           sizeof label + GetLengthSid(low)));
  return token;
}

// Sets the least integrity that may write to the folder and all in it: LW is low, and ME medium.
// A disk that knows no labels refuses no write either, so a failure here is no error.
void SetLabel(const Path& folder, const std::wstring& level) {
  PSECURITY_DESCRIPTOR descriptor = nullptr;
  const std::wstring text = L"S:(ML;OICI;NW;;;" + level + L")";
  if (ConvertStringSecurityDescriptorToSecurityDescriptorW(text.c_str(), SDDL_REVISION_1,
                                                           &descriptor, nullptr) == 0) {
    return;
  }
  const LocalMemory owner(descriptor, LocalFree);
  PACL label = nullptr;
  BOOL unused = FALSE;
  GetSecurityDescriptorSacl(descriptor, &unused, &label, &unused);
  std::wstring name = folder.native();
  SetNamedSecurityInfoW(name.data(), SE_FILE_OBJECT, LABEL_SECURITY_INFORMATION, nullptr, nullptr,
                        nullptr, label);
}

}  // namespace

HANDLE LowIntegrityToken() {
  static const native::File token = MakeLowIntegrityToken();
  return HandleOf(token);
}

bool OpensAtLowIntegrity(const Path& file, DWORD access) {
  Must(ImpersonateLoggedOnUser(LowIntegrityToken()));
  const HANDLE opened = CreateFileW(file.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                    nullptr, OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr);
  const bool refused = opened == INVALID_HANDLE_VALUE && GetLastError() == ERROR_ACCESS_DENIED;
  Must(RevertToSelf());
  if (opened != INVALID_HANDLE_VALUE) CloseHandle(opened);
  return !refused;
}

OpenToLowIntegrity::OpenToLowIntegrity(Path folder) : folder_(std::move(folder)) {
  SetLabel(folder_, L"LW");
}

OpenToLowIntegrity::~OpenToLowIntegrity() { SetLabel(folder_, L"ME"); }

}  // namespace saintly::os::windows
