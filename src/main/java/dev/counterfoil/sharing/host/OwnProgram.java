package dev.counterfoil.sharing.host;

import com.sun.jna.Platform;
import dev.counterfoil.disk.Disk;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How to start this program again, with no console window, also after it has been updated. */
final class OwnProgram {
    private OwnProgram() {}

    static List<String> command() {
        String packaged = System.getProperty("jpackage.app-path");
        if (packaged != null) {
            return List.of(
                    Platform.isWindows()
                            ? Path.of(System.getProperty("java.home"))
                                    .normalize()
                                    .resolveSibling("Counterfoil.exe")
                                    .toString()
                            : packaged);
        }
        List<Path> classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(entry -> Path.of(entry).toAbsolutePath().normalize())
                .toList();
        Path lib = Disk.folderOf(classPath.get(0));
        Path script = lib.resolveSibling("bin").resolve("counterfoil");
        boolean unpacked = Files.exists(script);
        if (unpacked && Files.isDirectory(lib.resolveSibling("runtime")) && !Platform.isWindows()) {
            return List.of(script.toString());
        }
        // The script would look for Java on the PATH, which is another at login.
        return List.of(
                Path.of(System.getProperty("java.home"), "bin", Platform.isWindows() ? "javaw.exe" : "java")
                        .toString(),
                "-XX:+UseSerialGC",
                "-cp",
                unpacked
                        ? lib + File.separator + "*"
                        : classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)),
                "dev.counterfoil.launcher.Main");
    }
}
