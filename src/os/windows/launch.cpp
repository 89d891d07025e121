#include <aclapi.h>
#include <sddl.h>
#include <algorithm>
#include <map>
#include <memory>
#include <utility>
#include <vector>

#include "os/windows/launch.hpp"
#include "words/say.hpp"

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

void AllowMarking(const Path& folder) {
  std::wstring name = folder.native();
  PSID owner = nullptr;
  PACL rights = nullptr;
  PSECURITY_DESCRIPTOR descriptor = nullptr;
  if (GetNamedSecurityInfoW(name.data(), SE_FILE_OBJECT,
                            OWNER_SECURITY_INFORMATION | DACL_SECURITY_INFORMATION, &owner, nullptr,
                            &rights, nullptr, &descriptor) != ERROR_SUCCESS) {
    return;
  }
  const LocalMemory old_memory(descriptor, LocalFree);
  EXPLICIT_ACCESS_W grant{FILE_ALL_ACCESS, GRANT_ACCESS, SUB_CONTAINERS_AND_OBJECTS_INHERIT, {}};
  BuildTrusteeWithSidW(&grant.Trustee, owner);
  PACL widened = nullptr;
  if (SetEntriesInAclW(1, &grant, rights, &widened) != ERROR_SUCCESS) return;
  const LocalMemory new_memory(widened, LocalFree);
  SetNamedSecurityInfoW(name.data(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr, nullptr,
                        widened, nullptr);
}

OpenToLowIntegrity::OpenToLowIntegrity(Path folder) : folder_(std::move(folder)) {
  SetLabel(folder_, L"LW");
}

OpenToLowIntegrity::~OpenToLowIntegrity() { SetLabel(folder_, L"ME"); }

namespace {

// A program gets one string, which its C library splits: backslashes escape only before a quote.
std::string QuoteArgument(std::string_view word) {
  if (!word.empty() && word.find_first_of(" \t\n\"*?") == std::string_view::npos) {
    return std::string(word);
  }
  std::string quoted = "\"";
  std::size_t backslashes = 0;
  for (const char c : word) {
    if (c == '"') quoted.append(backslashes + 1, '\\');
    backslashes = c == '\\' ? backslashes + 1 : 0;
    quoted += c;
  }
  return quoted.append(backslashes, '\\') + '"';
}

std::wstring JoinArguments(const CommandLine& command) {
  std::string line = QuoteArgument(Path(command.front()).make_preferred().string());
  for (std::size_t i = 1; i < command.size(); ++i) line += ' ' + QuoteArgument(command[i]);
  return Widen(line);
}

// Returns NAME=VALUE entries, sorted by name whatever its letter case.
std::wstring EnvironmentBlock(const Request& request, const Path& scratch) {
  std::map<std::wstring, std::wstring> entries;
  const auto set = [&](const std::wstring& entry) {
    std::wstring name = entry.substr(0, entry.find('=', 1));
    std::ranges::transform(name, name.begin(), towupper);
    entries[name] = entry;
  };
  const std::unique_ptr<wchar_t, decltype(&FreeEnvironmentStringsW)> ours(
      Must(GetEnvironmentStringsW()), FreeEnvironmentStringsW);
  for (const wchar_t* entry = ours.get(); *entry != 0; entry += wcslen(entry) + 1) {
    if (request.inherits_environment) set(entry);
  }
  const Path& temporary = request.confinement ? request.confinement->writable : scratch;
  for (const wchar_t* const name : {L"TMP=", L"TEMP=", L"TMPDIR="}) set(name + temporary.native());
  for (const auto& [name, value] : request.environment) set(Widen(Format("{}={}", name, value)));
  std::wstring block;
  for (const auto& [name, entry] : entries) block.append(entry).push_back(0);
  return block;
}

// Lets a program inherit these handles, and none that another thread has made for its own.
class Inheritance {
 public:
  explicit Inheritance(const std::array<HANDLE, 3>& streams)
      : handles_(streams.begin(), streams.end()) {
    handles_.erase(std::unique(handles_.begin(), handles_.end()), handles_.end());
    for (const HANDLE handle : handles_) {
      Must(SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT));
    }
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    list_.resize(size);
    Must(InitializeProcThreadAttributeList(List(), 1, 0, &size));
    Must(UpdateProcThreadAttribute(List(), 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, handles_.data(),
                                   handles_.size() * sizeof(HANDLE), nullptr, nullptr));
  }
  Inheritance(const Inheritance&) = delete;
  Inheritance& operator=(const Inheritance&) = delete;
  ~Inheritance() { DeleteProcThreadAttributeList(List()); }

  LPPROC_THREAD_ATTRIBUTE_LIST List() {
    return reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(list_.data());
  }

 private:
  std::vector<HANDLE> handles_;
  std::vector<char> list_;
};

}  // namespace

Started Launch(const Request& request, const Path& scratch, HANDLE job,
               std::array<HANDLE, 3> streams) {
  Inheritance inheritance(streams);
  STARTUPINFOEXW startup{};
  startup.StartupInfo.cb = sizeof startup;
  startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
  startup.StartupInfo.hStdInput = streams[0];
  startup.StartupInfo.hStdOutput = streams[1];
  startup.StartupInfo.hStdError = streams[2];
  startup.lpAttributeList = inheritance.List();

  // The program waits until it is in the job. In a group of its own, it does not get our Ctrl-C.
  constexpr DWORD kFlags = CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP |
                           CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT;
  const Path program = std::filesystem::absolute(request.command.front());
  const Path folder = std::filesystem::absolute(request.folder.empty() ? "." : request.folder);
  std::wstring line = JoinArguments(request.command);
  std::wstring environment = EnvironmentBlock(request, scratch);
  PROCESS_INFORMATION started{};
  const auto create = [&](auto call, auto... token) {
    return call(token..., program.c_str(), line.data(), nullptr, nullptr, TRUE, kFlags,
                environment.data(), folder.c_str(), &startup.StartupInfo, &started);
  };
  Must(request.confinement ? create(CreateProcessAsUserW, LowIntegrityToken())
                           : create(CreateProcessW));
  Started running{Own(started.hProcess), Own(started.hThread)};
  if (AssignProcessToJobObject(job, started.hProcess) == 0) {
    const DWORD error = GetLastError();
    TerminateProcess(started.hProcess, 1);
    FailWith(error);
  }
  ResumeThread(started.hThread);
  return running;
}

}  // namespace saintly::os::windows
