package dev.counterfoil.launcher;

import static java.nio.charset.StandardCharsets.UTF_16LE;

import com.sun.jna.Function;
import com.sun.jna.Memory;
import com.sun.jna.Pointer;
import com.sun.jna.platform.win32.Kernel32;
import com.sun.jna.platform.win32.Win32Exception;
import com.sun.jna.platform.win32.WinNT;
import com.sun.jna.platform.win32.WinNT.HANDLE;
import java.util.Optional;

/** The process of Counterfoil's own Windows launcher that started this one. */
final class FirstLauncher {
    // Sizes and offsets of the 64-bit structures in winternl.h.
    private static final int BASIC_INFORMATION_BYTES = 48;
    private static final int PEB_ADDRESS = 8;
    private static final int PROCESS_PARAMETERS = 0x20;
    private static final int COMMAND_LINE_LENGTH = 0x70;
    private static final int COMMAND_LINE_TEXT = 0x78;

    private FirstLauncher() {}

    /** Returns its command line, which Java does not tell on Windows; nothing if another program started this one. */
    static Optional<String> findCommandLine() {
        ProcessHandle self = ProcessHandle.current();
        return self.parent()
                .filter(parent -> parent.info().command().equals(self.info().command()))
                .map(parent -> Kernel32.INSTANCE.OpenProcess(
                        WinNT.PROCESS_QUERY_INFORMATION | WinNT.PROCESS_VM_READ, false, (int) parent.pid()))
                .flatMap(FirstLauncher::findCommandLine);
    }

    private static Optional<String> findCommandLine(HANDLE process) {
        try (Memory basics = new Memory(BASIC_INFORMATION_BYTES)) {
            Object[] arguments = {process, 0, basics, BASIC_INFORMATION_BYTES, null};
            if (Function.getFunction("ntdll", "NtQueryInformationProcess").invokeInt(arguments) != 0) {
                return Optional.empty();
            }
            long parameters = read(process, basics.getLong(PEB_ADDRESS) + PROCESS_PARAMETERS, Long.BYTES)
                    .getLong(0);
            int length = read(process, parameters + COMMAND_LINE_LENGTH, Character.BYTES)
                            .getShort(0)
                    & 0xFFFF;
            long text =
                    read(process, parameters + COMMAND_LINE_TEXT, Long.BYTES).getLong(0);
            return Optional.of(new String(read(process, text, length).getByteArray(0, length), UTF_16LE));
        } catch (Win32Exception e) {
            return Optional.empty();
        } finally {
            Kernel32.INSTANCE.CloseHandle(process);
        }
    }

    private static Memory read(HANDLE process, long address, int bytes) {
        Memory copy = new Memory(bytes);
        if (!Kernel32.INSTANCE.ReadProcessMemory(process, new Pointer(address), copy, bytes, null)) {
            throw new Win32Exception(Kernel32.INSTANCE.GetLastError());
        }
        return copy;
    }
}
