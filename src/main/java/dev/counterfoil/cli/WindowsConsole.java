package dev.counterfoil.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.jna.Function;
import com.sun.jna.WString;
import com.sun.jna.platform.win32.Kernel32;
import com.sun.jna.platform.win32.Kernel32Util;
import com.sun.jna.platform.win32.WinNT.HANDLE;
import com.sun.jna.platform.win32.Wincon;
import com.sun.jna.ptr.IntByReference;
import java.io.IOException;
import java.io.OutputStream;

/**
 * Shows UTF-8 text in a Windows console. Written as bytes, it would have to fit the console's code page, which has the
 * letters of a few languages only. Each write must hold whole characters, as a {@code Writer}'s do.
 */
final class WindowsConsole extends OutputStream {
    private final HANDLE console;

    private WindowsConsole(HANDLE console) {
        this.console = console;
    }

    /** Returns the console, or the given stream if standard output goes to a file or a pipe. */
    static OutputStream out(OutputStream redirected) {
        return of(Wincon.STD_OUTPUT_HANDLE, redirected);
    }

    /** As {@link #out}, for standard error. */
    static OutputStream err(OutputStream redirected) {
        return of(Wincon.STD_ERROR_HANDLE, redirected);
    }

    private static OutputStream of(int stream, OutputStream redirected) {
        HANDLE handle = Kernel32.INSTANCE.GetStdHandle(stream);
        return Kernel32.INSTANCE.GetConsoleMode(handle, new IntByReference()) ? new WindowsConsole(handle) : redirected;
    }

    @Override
    public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        String text = new String(bytes, offset, length, UTF_8);
        Object[] arguments = {console, new WString(text), text.length(), new IntByReference(), null};
        if (Function.getFunction("kernel32", "WriteConsoleW").invokeInt(arguments) == 0) {
            throw new IOException(Kernel32Util.getLastErrorMessage());
        }
    }
}
