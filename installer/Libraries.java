import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** The program's jars: which modules of the JDK they need, and which parts of them a package for Windows does not. */
final class Libraries {
    /** All of Java SE, since users add database drivers of their own; and providers, which no class names. */
    private static final Set<String> ALWAYS = Set.of(
            "java.se",
            "jdk.accessibility",
            "jdk.charsets",
            "jdk.crypto.ec",
            "jdk.crypto.mscapi",
            "jdk.localedata",
            "jdk.net",
            "jdk.security.auth",
            "jdk.unsupported");

    private static final Pattern CLASS_NAME = Pattern.compile("(?:com/sun|jdk|sun)/[a-z0-9/]*[A-Z]\\w*");
    private static final Pattern FOREIGN_NATIVE =
            Pattern.compile("(?i).*\\.(so|dylib|jnilib|a)|.*(aarch64|arm\\w*|x86|i[36]86)/[^/]*\\.dll");

    /** JavaFX and JNA would unpack these into the user's folders, from where an office may forbid running code. */
    private static final Pattern UNPACKED = Pattern.compile("[^/]+\\.dll|.*/win32-x86-64/jnidispatch\\.dll");

    private final List<Path> jars;

    /** The classes of the JDK that the jars name. jdeps cannot read some of these jars. */
    private final Set<String> named = new HashSet<>();

    Libraries(List<Path> jars) throws IOException {
        this.jars = jars;
        for (Path jar : jars) {
            try (JarFile file = open(jar)) {
                for (JarEntry entry : file.versionedStream().toList()) {
                    if (entry.getName().endsWith(".class")) {
                        String content = new String(file.getInputStream(entry).readAllBytes(), ISO_8859_1);
                        if (content.contains("sun/") || content.contains("jdk/")) {
                            CLASS_NAME.matcher(content).results().forEach(name -> named.add(name.group()));
                        }
                    }
                }
            }
        }
    }

    /** Returns the modules for the runtime, with commas between. */
    String modules() {
        Set<String> packages = named.stream()
                .map(name -> name.substring(0, name.lastIndexOf('/')).replace('/', '.'))
                .collect(Collectors.toSet());
        return String.join(
                ",",
                ModuleFinder.ofSystem().findAll().stream()
                        .map(ModuleReference::descriptor)
                        .filter(module -> ALWAYS.contains(module.name())
                                || module.exports().stream()
                                        .anyMatch(open -> !open.isQualified() && packages.contains(open.source())))
                        .map(module -> module.name())
                        .collect(Collectors.toCollection(TreeSet::new)));
    }

    void copyWhole(Path folder) throws IOException {
        for (Path jar : jars) {
            Files.copy(jar, folder.resolve(jar.getFileName()));
        }
    }

    /** Copies what 64-bit Windows and this Java use of the jars, with some of their DLLs going among the runtime's. */
    void copyForWindows(Path folder, Path runtimeDlls) throws IOException {
        for (Path jar : jars) {
            try (JarFile file = open(jar)) {
                // This leaves out the classes that are meant for other releases of Java.
                Set<String> kept = new HashSet<>();
                for (JarEntry entry : file.versionedStream().toList()) {
                    String name = entry.getName();
                    if (UNPACKED.matcher(name).matches()) {
                        keepNewer(
                                file.getInputStream(entry).readAllBytes(),
                                runtimeDlls.resolve(Path.of(name).getFileName()));
                    } else if (!FOREIGN_NATIVE.matcher(name).matches()) {
                        kept.add(entry.getRealName());
                    }
                }
                copy(jar, kept, folder.resolve(jar.getFileName()));
            }
        }
    }

    /** JavaFX and Java each bring the C++ runtime, which serves only what was built with its own version or an older. */
    private static void keepNewer(byte[] dll, Path place) throws IOException {
        if (!Files.exists(place) || linkerVersion(dll) > linkerVersion(Files.readAllBytes(place))) {
            Files.write(place, dll);
        }
    }

    /** Its two bytes stand 26 after the start of the PE header, whose place is given at 0x3C. */
    private static int linkerVersion(byte[] dll) {
        int header = ByteBuffer.wrap(dll).order(ByteOrder.LITTLE_ENDIAN).getInt(0x3C);
        return ByteBuffer.wrap(dll).getChar(header + 26);
    }

    private static void copy(Path jar, Set<String> kept, Path copy) throws IOException {
        try (ZipFile whole = new ZipFile(jar.toFile())) {
            if (whole.stream().allMatch(entry -> entry.isDirectory() || kept.contains(entry.getName()))) {
                Files.copy(jar, copy);
                return;
            }
            try (ZipOutputStream out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(copy)))) {
                for (ZipEntry entry : Collections.list(whole.entries())) {
                    if (kept.contains(entry.getName())) {
                        out.putNextEntry(new ZipEntry(entry.getName()));
                        whole.getInputStream(entry).transferTo(out);
                    }
                }
            }
        }
    }

    private static JarFile open(Path jar) throws IOException {
        return new JarFile(jar.toFile(), false, ZipFile.OPEN_READ, Runtime.version());
    }
}
