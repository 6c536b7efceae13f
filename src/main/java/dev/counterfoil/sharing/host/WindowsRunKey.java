package dev.counterfoil.sharing.host;

import static com.sun.jna.platform.win32.WinReg.HKEY_CURRENT_USER;

import com.sun.jna.platform.win32.Advapi32Util;
import com.sun.jna.platform.win32.Win32Exception;
import dev.counterfoil.disk.Disk;
import dev.counterfoil.model.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** One of the user's start-up apps on Windows. Its process ends by itself once it is no longer wanted. */
record WindowsRunKey(Path data, String name, List<String> command) implements Autostart {
    private static final String KEY = "Software\\Microsoft\\Windows\\CurrentVersion\\Run";

    /** Windows passes over a longer value without a word. */
    private static final int LONGEST_VALUE = 260;

    @Override
    public Optional<Message> enable() {
        String line = command.stream()
                .map(word -> word.matches("[\\w.:+-]+") ? word : '"' + word + '"')
                .collect(Collectors.joining(" "));
        try {
            Advapi32Util.registryCreateKey(HKEY_CURRENT_USER, KEY);
            Advapi32Util.registrySetStringValue(
                    HKEY_CURRENT_USER, KEY, name, line.length() <= LONGEST_VALUE ? line : asScript(line));
            ProcessBuilder keeper = new ProcessBuilder(command)
                    .directory(Disk.folderOf(Path.of(command.get(0))).toFile());
            keeper.environment().keySet().removeIf(variable -> variable.startsWith("COUNTERFOIL_"));
            HiddenProcess.start(keeper);
            return Optional.empty();
        } catch (Win32Exception | IOException e) {
            return Optional.of(Message.of("sharing.no-autostart", KEY, Disk.why(e)));
        }
    }

    /** Writes a script that runs the line, and returns the shorter one that runs the script. */
    private String asScript(String line) throws IOException {
        // The script's own folder is the data folder, and named so it passes through no code page.
        String start = line.replace("%", "%%").replace('"' + data.toString().replace("%", "%%") + '"', "\"%~dp0.\"");
        Files.writeString(script(), "@echo off\r\nchcp 65001 >nul\r\nstart \"\" " + start + "\r\n");
        return "\"" + script() + "\"";
    }

    private Path script() {
        return data.resolve("share.cmd");
    }

    @Override
    public boolean disable() {
        script().toFile().delete();
        boolean there = Advapi32Util.registryValueExists(HKEY_CURRENT_USER, KEY, name);
        if (there) {
            Advapi32Util.registryDeleteValue(HKEY_CURRENT_USER, KEY, name);
        }
        return there;
    }
}
