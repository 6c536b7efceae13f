package dev.counterfoil.launcher;

import com.sun.jna.Function;
import com.sun.jna.platform.win32.Shell32Util;
import java.util.List;

/**
 * The arguments as they were typed. On Windows, Java reads them in the ANSI code page, which turns letters of other
 * languages into question marks, and then replaces any with a {@code ?} or {@code *} by the names of files.
 */
final class WindowsArguments {
    private WindowsArguments() {}

    static String[] whole(String[] asJavaReadThem) {
        List<String> words = split(Function.getFunction("kernel32", "GetCommandLineW")
                .invokePointer(new Object[0])
                .getWideString(0));
        if (System.getProperty("jpackage.app-path") == null) {
            int main = words.indexOf(Main.class.getName());
            return main < 0 ? asJavaReadThem : after(main, words);
        }
        // The packaged launcher starts itself a second time, and loses quotes and empty arguments on the way.
        return after(
                0,
                FirstLauncher.findCommandLine()
                        .map(WindowsArguments::split)
                        .filter(typed -> unquoted(typed).equals(unquoted(words)))
                        .orElse(words));
    }

    private static List<String> split(String commandLine) {
        return List.of(Shell32Util.CommandLineToArgv(commandLine));
    }

    private static String[] after(int index, List<String> words) {
        return words.subList(index + 1, words.size()).toArray(String[]::new);
    }

    /** Returns what survives that second start, by which it is told from a start by the program itself. */
    private static String unquoted(List<String> words) {
        return String.join("", after(0, words)).replaceAll("[\"\\\\\\s]", "");
    }
}
