import java.awt.Image;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.imageio.ImageIO;

/** Packages target/counterfoil with a trimmed runtime, for the system it runs on. Maven's installer profile runs it. */
public final class Installer {
    private static final String SYSTEM = System.getProperty("os.name");
    private static final String MODULES = "java.se,jdk.accessibility,jdk.charsets,jdk.crypto.ec,jdk.localedata,jdk.net,"
            + "jdk.security.auth,jdk.unsupported";
    private static final Path OUT = Path.of("target", "installer");
    private static final Path WORK = OUT.resolve("work");
    private static final Path APP = WORK.resolve("counterfoil");

    private Installer() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        System.setProperty("java.awt.headless", "true");
        String version = args[0];
        gatherJars();
        tool(
                "jlink",
                List.of(
                        "--add-modules",
                        MODULES,
                        "--strip-java-debug-attributes",
                        "--no-header-files",
                        "--no-man-pages",
                        "--output",
                        APP.resolve("runtime")));
        if (SYSTEM.startsWith("Windows")) {
            windows(version);
        } else if (SYSTEM.startsWith("Mac")) {
            mac(version);
        } else {
            Files.write(WORK.resolve("icon.png"), icon());
            run("bash", "installer/linux/package", version, WORK.toString());
        }
        try (Stream<Path> files = Files.walk(WORK)) {
            files.sorted(Collections.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        }
    }

    /** Copies the jars, and beside them the list of their licences and the texts that they carry. */
    private static void gatherJars() throws IOException {
        Path licences = Files.createDirectories(APP.resolve("lib").resolve("licences"));
        Files.copy(Path.of("target", "licences", "THIRD-PARTY.txt"), licences.resolve("THIRD-PARTY.txt"));
        try (var jars = Files.newDirectoryStream(Path.of("target", "counterfoil", "lib"), "*.jar")) {
            for (Path jar : jars) {
                Files.copy(jar, APP.resolve("lib").resolve(jar.getFileName()));
                copyNotices(jar, licences.resolve(jar.getFileName().toString().replaceFirst("\\.jar$", "")));
            }
        }
    }

    private static void copyNotices(Path jar, Path folder) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                String name = entry.getName();
                if (name.matches("(?i)(.*/)?[^/]*(licen[cs]e|notice|copying)[^/]*(?<!\\.class)")) {
                    try (InputStream text = zip.getInputStream(entry)) {
                        Path file = Files.createDirectories(folder).resolve(name.replace('/', '_'));
                        Files.copy(text, file, StandardCopyOption.REPLACE_EXISTING);
                    }
                }
            }
        }
    }

    private static void windows(String version) throws IOException {
        byte[] png = icon();
        // An .ico file with one 256-pixel PNG in it.
        ByteBuffer ico = ByteBuffer.allocate(22 + png.length).order(ByteOrder.LITTLE_ENDIAN);
        ico.put(new byte[] {0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 32, 0})
                .putInt(png.length)
                .putInt(22)
                .put(png);
        Path icon = Files.write(WORK.resolve("counterfoil.ico"), ico.array());
        // File names ignore case there, so the console launcher needs a name of its own.
        List<String> console = List.of("--add-launcher", "counterfoil-cli=installer/windows/console.properties");
        jpackage(version, icon, "app-image", WORK.resolve("image"), console);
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
        List<String> msi = new ArrayList<>(console);
        msi.addAll(List.of(
                "--win-menu",
                "--win-menu-group",
                "Counterfoil",
                "--win-dir-chooser",
                "--win-upgrade-uuid",
                "6f0c8f0e-53b1-4a47-9d55-0c2b7a41e9d3"));
        jpackage(version, icon, "msi", OUT, msi);
    }

    private static void mac(String version) throws IOException, InterruptedException {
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
        args.addAll(List.of("--main-jar", "counterfoil-" + version + ".jar"));
        args.addAll(List.of("--main-class", "dev.counterfoil.launcher.Main"));
        args.addAll(List.of(
                "--java-options",
                "-XX:+UseSerialGC -XX:MaxRAMPercentage=50 -Xms32m -Xlog:disable -Djdk.console=java.base"));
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
