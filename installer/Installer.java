import java.awt.Image;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/**
 * Packages the program with a trimmed runtime, for the system it runs on. Maven's installer profile runs it, and
 * installer/windows/package does under Wine.
 */
public final class Installer {
    private static final String SYSTEM = System.getProperty("os.name");
    static final boolean WINDOWS = SYSTEM.startsWith("Windows");
    private static final Path OUT = Path.of("target", "installer");
    private static final Path WORK = OUT.resolve("work");
    private static final Path APP = WORK.resolve("counterfoil");

    private Installer() {}

    /** Takes the version and the folder of the jars. The property {@code msi=false} leaves the MSI to another tool. */
    public static void main(String[] args) throws IOException, InterruptedException {
        System.setProperty("java.awt.headless", "true");
        String version = args[0];
        removeWork();
        List<Path> jars = list(Path.of(args[1]), "*.jar");
        Path lib = APP.resolve("lib");
        Notices.write(
                jars.stream().filter(jar -> !jar.endsWith(mainJar(version))).toList(), APP.resolve("licences"));
        Libraries libraries = new Libraries(jars);
        Files.createDirectories(lib);
        Files.copy(Path.of("installer", "check-backup.py"), lib.resolve("check-backup.py"));
        tool(
                "jlink",
                List.of(
                        "--add-modules",
                        libraries.modules(),
                        "--strip-java-debug-attributes",
                        "--no-header-files",
                        "--no-man-pages",
                        "--output",
                        APP.resolve("runtime")));
        if (WINDOWS) {
            libraries.copyForWindows(lib, APP.resolve("runtime").resolve("bin"));
            windows(version);
        } else if (SYSTEM.startsWith("Mac")) {
            libraries.copyWhole(lib);
            mac(version);
        } else {
            libraries.copyWhole(lib);
            Files.write(WORK.resolve("icon.png"), icon());
            run("bash", "installer/linux/package", version, WORK.toString());
        }
        removeWork();
    }

    private static void windows(String version) throws IOException {
        // Windows 10 and later always use their own copies of the DLLs. The rest serves to compile C against Java.
        for (Path file : list(APP.resolve("runtime").resolve("bin"), "{api-ms-win-*,ucrtbase}.dll")) {
            Files.delete(file);
        }
        Files.deleteIfExists(APP.resolve("runtime").resolve("lib").resolve("jvm.lib"));
        Files.move(APP.resolve("licences"), APP.resolve("lib").resolve("licences"));
        byte[] png = icon();
        // An .ico file with one 256-pixel PNG in it.
        ByteBuffer ico = ByteBuffer.allocate(22 + png.length).order(ByteOrder.LITTLE_ENDIAN);
        ico.put(new byte[] {0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 32, 0})
                .putInt(png.length)
                .putInt(22)
                .put(png);
        Path icon = Files.write(WORK.resolve("counterfoil.ico"), ico.array());
        // File names ignore case there, so the console launcher needs a name of its own.
        // JNA finds its DLL among the runtime's. The window is drawn without Direct3D, with which it stays black under
        // Wine.
        List<String> launchers = List.of(
                "--add-launcher",
                "counterfoil-cli=installer/windows/console.properties",
                "--java-options",
                "-Djna.nosys=false -Dprism.order=sw");
        jpackage(version, icon, "app-image", WORK.resolve("image"), launchers);
        addCommand(WORK.resolve("image").resolve("Counterfoil"));
        tool(
                "jar",
                List.of(
                        "--create",
                        "--no-manifest",
                        "--file",
                        OUT.resolve("counterfoil-" + version + "-windows.zip"),
                        "-C",
                        WORK.resolve("image"),
                        "."));
        if (!Boolean.parseBoolean(System.getProperty("msi", "true"))) {
            return;
        }
        List<String> msi = new ArrayList<>(launchers);
        msi.addAll(List.of(
                "--file-associations",
                "installer/windows/invitation.properties",
                "--win-menu",
                "--win-menu-group",
                "Counterfoil",
                "--win-dir-chooser",
                "--win-upgrade-uuid",
                "6f0c8f0e-53b1-4a47-9d55-0c2b7a41e9d3"));
        jpackage(version, icon, "msi", OUT, msi);
    }

    /** Adds bin/counterfoil.exe, a copy of the console launcher, in a folder that can go on the PATH. */
    private static void addCommand(Path image) throws IOException {
        Path bin = image.resolve("bin");
        Files.createDirectories(bin.resolve("app"));
        Files.copy(image.resolve("counterfoil-cli.exe"), bin.resolve("counterfoil.exe"));
        Files.writeString(
                bin.resolve("app").resolve("counterfoil.cfg"),
                Files.readString(image.resolve("app").resolve("counterfoil-cli.cfg"))
                        .replace("$APPDIR", "$ROOTDIR\\..\\app")
                        .replace("[Application]", "[Application]\r\napp.runtime=$ROOTDIR\\..\\runtime"));
    }

    private static void mac(String version) throws IOException, InterruptedException {
        Files.move(APP.resolve("licences"), APP.resolve("lib").resolve("licences"));
        byte[] png = icon();
        // An .icns file with one 256-pixel PNG in it.
        ByteBuffer icns = ByteBuffer.allocate(16 + png.length);
        icns.put("icns".getBytes(StandardCharsets.US_ASCII)).putInt(16 + png.length);
        icns.put("ic08".getBytes(StandardCharsets.US_ASCII))
                .putInt(8 + png.length)
                .put(png);
        Path icon = Files.write(WORK.resolve("counterfoil.icns"), icns.array());
        List<String> identifier = List.of("--mac-package-identifier", "dev.counterfoil");
        jpackage(version, icon, "app-image", WORK.resolve("image"), identifier);
        run(
                "tar",
                "-czf",
                OUT.resolve("counterfoil-" + version + "-macos.tar.gz").toString(),
                "-C",
                WORK.resolve("image").toString(),
                "Counterfoil.app");
        jpackage(version, icon, "dmg", OUT, identifier);
    }

    private static void jpackage(String version, Path icon, String type, Path destination, List<String> more) {
        List<Object> args = new ArrayList<>(more);
        args.addAll(List.of("--type", type, "--dest", destination, "--icon", icon));
        args.addAll(List.of("--name", "Counterfoil", "--vendor", "Counterfoil", "--app-version", version));
        args.addAll(List.of("--input", APP.resolve("lib"), "--runtime-image", APP.resolve("runtime")));
        args.addAll(List.of("--main-jar", mainJar(version)));
        args.addAll(List.of("--main-class", "dev.counterfoil.launcher.Main"));
        args.addAll(List.of(
                "--java-options",
                "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:MaxRAMPercentage=50 -XX:InitialRAMPercentage=2"
                        + " -Xlog:disable -Djdk.console=java.base"));
        tool("jpackage", args);
    }

    /** Returns the icon as a PNG of 256 pixels, which every system takes. */
    private static byte[] icon() throws IOException {
        Image scaled =
                ImageIO.read(Path.of("assets", "icon.png").toFile()).getScaledInstance(256, 256, Image.SCALE_SMOOTH);
        BufferedImage image = new BufferedImage(256, 256, BufferedImage.TYPE_INT_ARGB);
        image.createGraphics().drawImage(scaled, 0, 0, null);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(image, "png", png);
        return png.toByteArray();
    }

    private static String mainJar(String version) {
        return "counterfoil-" + version + ".jar";
    }

    private static List<Path> list(Path folder, String glob) throws IOException {
        List<Path> files = new ArrayList<>();
        try (DirectoryStream<Path> found = Files.newDirectoryStream(folder, glob)) {
            found.forEach(files::add);
        }
        return files;
    }

    private static void removeWork() throws IOException {
        if (Files.exists(WORK)) {
            try (Stream<Path> files = Files.walk(WORK)) {
                files.sorted(Collections.reverseOrder())
                        .forEach(file -> file.toFile().delete());
            }
        }
    }

    private static void tool(String name, List<?> args) {
        ToolProvider tool = ToolProvider.findFirst(name)
                .orElseThrow(() -> new IllegalStateException("This JDK has no " + name + "."));
        if (tool.run(System.out, System.err, args.stream().map(Object::toString).toArray(String[]::new)) != 0) {
            throw new IllegalStateException(name + " failed.");
        }
    }

    private static void run(String... command) throws IOException, InterruptedException {
        if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
            throw new IllegalStateException(String.join(" ", command) + " failed.");
        }
    }
}
