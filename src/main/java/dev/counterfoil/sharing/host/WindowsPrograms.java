package dev.counterfoil.sharing.host;

import static dev.counterfoil.model.UnavailableException.Reason.FAILED;

import com.sun.jna.Function;
import com.sun.jna.Native;
import com.sun.jna.WString;
import com.sun.jna.platform.win32.Kernel32;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;

/** What starting PostgreSQL's programs needs on Windows. */
final class WindowsPrograms {
    private static final int LONGEST_PATH = 32_767;

    private WindowsPrograms() {}

    /**
     * Returns a path as those programs can read it. They see it in the ANSI code page, so one with other letters, as in
     * a user's name, is given by its short form.
     */
    static Path readable(Path path) {
        if (isAnsi(path)) {
            return path;
        }
        char[] letters = new char[LONGEST_PATH];
        int length = Kernel32.INSTANCE.GetShortPathName(path.toString(), letters, letters.length);
        Path shortForm = Path.of(Native.toString(letters));
        if (length == 0 || !isAnsi(shortForm)) {
            throw FAILED.because("sharing.folder-letters", path);
        }
        return shortForm;
    }

    /**
     * Starts a program without the folder of DLLs that Counterfoil's launcher has set, and that a child inherits. It
     * would take its C++ runtime from there, which may be older than it needs.
     */
    static synchronized Process start(ProcessBuilder program) throws IOException {
        char[] folder = new char[LONGEST_PATH];
        int length = kernel("GetDllDirectoryW").invokeInt(new Object[] {folder.length, folder});
        kernel("SetDllDirectoryW").invokeInt(new Object[] {null});
        try {
            return program.start();
        } finally {
            if (length > 0) {
                kernel("SetDllDirectoryW").invokeInt(new Object[] {new WString(new String(folder, 0, length))});
            }
        }
    }

    private static Function kernel(String name) {
        return Function.getFunction("kernel32", name);
    }

    private static boolean isAnsi(Path path) {
        return Charset.forName(System.getProperty("sun.jnu.encoding"))
                .newEncoder()
                .canEncode(path.toString());
    }
}
