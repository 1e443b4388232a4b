/* Wine 8 lacks bcryptprimitives.dll, which Rust's standard library needs for this one function.
   scripts/test-wine builds it for its own prefix. It is never shipped. */
#include <windows.h>

BOOLEAN NTAPI SystemFunction036(PVOID buffer, ULONG length);

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE buffer, SIZE_T length) {
  return SystemFunction036(buffer, (ULONG)length);
}
