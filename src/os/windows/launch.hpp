#pragma once

#include <array>

#include "os/error.hpp"
#include "os/process.hpp"
#include "os/windows/call.hpp"

// A process of low integrity can read ordinary files, but can write only to what is marked for it.
namespace saintly::os::windows {

// Returns our own token, lowered. It lasts as long as we do.
HANDLE LowIntegrityToken();

// Returns false only if Windows refuses that token this `access` to the file.
bool OpensAtLowIntegrity(const Path& file, DWORD access);

// Gives the owner of a new folder the right to mark all that is later made in it. Outside their own
// profile, as in D:\Temp, a user commonly lacks that right, but an owner may always grant it.
void AllowMarking(const Path& folder);

// Marks a folder for such processes while this object exists. Afterwards no later program can
// change what the folder holds.
class OpenToLowIntegrity {
 public:
  explicit OpenToLowIntegrity(Path folder);
  OpenToLowIntegrity(const OpenToLowIntegrity&) = delete;
  OpenToLowIntegrity& operator=(const OpenToLowIntegrity&) = delete;
  ~OpenToLowIntegrity();

 private:
  Path folder_;
};

struct Started {
  native::File process;
  native::File first_thread;
};

// Starts the program inside `job`, with these as its standard streams and `scratch` for its
// temporary files.
Started Launch(const Request& request, const Path& scratch, HANDLE job,
               std::array<HANDLE, 3> streams);

}  // namespace saintly::os::windows
