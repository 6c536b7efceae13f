import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Gathers the licence texts of the runtime and of every library, and fails if one is missing. */
final class Notices {
    private static final Path KEPT = Path.of("installer", "licences");
    private static final String RUNTIME_LICENCE = "GPL-2.0-with-Classpath-exception.txt";

    /** The licences whose text names no author, so that one copy serves for all; by the names that libraries give them. */
    private static final Map<String, String> STANDARD = Map.of(
            "Apache[^)]*2", "Apache-2.0.txt",
            "(LGPL|Lesser General Public)[^3]*(2\\.1|\\))", "LGPL-2.1.txt",
            "(MPL|Mozilla)[^)]*2\\.0", "MPL-2.0.txt",
            "GPL[^)]*2[^)]*(CE|CPE|[Cc]lasspath)", RUNTIME_LICENCE);

    private static final Pattern COPYLEFT = Pattern.compile("GPL|General Public|MPL|Mozilla|EPL|Eclipse Public|CDDL");

    /** A line of the list that Maven writes: (licence) (licence) name (group:artifact:version - address). */
    private static final Pattern LISTED = Pattern.compile("\\s*(\\(.*\\)) .* \\(([^: ]+):([^: ]+):([^: ]+) - .*\\)");

    private record Library(String line, String licences, String group, String artifact, String version) {
        String folder() {
            return artifact + "-" + version;
        }

        boolean isIn(Path jar) {
            return jar.getFileName().toString().matches(Pattern.quote(folder()) + "(-.+)?\\.jar");
        }

        String coordinates() {
            return group + ":" + artifact + ":" + version;
        }
    }

    private final Path out;
    private final Properties sources = new Properties();
    private final List<String> index = new ArrayList<>();
    private final List<String> missing = new ArrayList<>();

    private Notices(Path out) throws IOException {
        this.out = Files.createDirectories(out);
        try (Reader reader = Files.newBufferedReader(KEPT.resolve("sources.properties"))) {
            sources.load(reader);
        }
    }

    /** Fills a folder with the texts for these libraries' jars and for the Java that this runs on. */
    static void write(List<Path> jars, Path out) throws IOException {
        Notices notices = new Notices(out);
        notices.addRuntime();
        List<Path> unlisted = new ArrayList<>(jars);
        for (String line : Files.readAllLines(Path.of("target", "licences", "THIRD-PARTY.txt"))) {
            Matcher listed = LISTED.matcher(line);
            if (listed.matches()) {
                Library library =
                        new Library(line.strip(), listed.group(1), listed.group(2), listed.group(3), listed.group(4));
                notices.add(library, jars.stream().filter(library::isIn).toList());
                unlisted.removeIf(library::isIn);
            }
        }
        unlisted.forEach(jar -> notices.missing.add(jar.getFileName() + " is not in Maven's list of licences."));
        if (!notices.missing.isEmpty()) {
            throw new IllegalStateException("No package was made.\n" + String.join("\n", notices.missing));
        }
        Files.write(out.resolve("THIRD-PARTY.txt"), notices.index);
    }

    private void addRuntime() throws IOException {
        copy(KEPT.resolve("standard").resolve(RUNTIME_LICENCE), RUNTIME_LICENCE);
        index.add("Counterfoil includes the software below. The licence texts are in this folder.");
        index.add("");
        index.add("(GPLv2+CE) OpenJDK " + Runtime.version() + ", built by " + System.getProperty("java.vendor"));
        index.add("    Text: " + RUNTIME_LICENCE + ", and the folder legal of the runtime");
        index.add("    Source: https://github.com/openjdk/jdk"
                + Runtime.version().feature() + "u, and " + System.getProperty("java.vendor.url"));
        if (Installer.WINDOWS) {
            index.add("    It includes Microsoft's redistributable Visual C++ libraries, under Microsoft's terms.");
        }
    }

    private void add(Library library, List<Path> jars) throws IOException {
        List<String> texts = new ArrayList<>();
        for (Map.Entry<String, String> standard : STANDARD.entrySet()) {
            if (Pattern.compile(standard.getKey()).matcher(library.licences()).find()) {
                texts.add(copy(KEPT.resolve("standard").resolve(standard.getValue()), standard.getValue()));
            }
        }
        Path kept = KEPT.resolve("libraries").resolve(library.group() + ".txt");
        if (Files.exists(kept)) {
            texts.add(copy(kept, library.group() + ".txt"));
        }
        boolean covered = !texts.isEmpty();
        for (Path jar : jars) {
            covered |= copyFrom(jar, out.resolve(library.folder()));
        }
        if (Files.exists(out.resolve(library.folder()))) {
            texts.add("the folder " + library.folder());
        }
        if (!covered) {
            missing.add(library.coordinates() + " " + library.licences() + " has no licence text. Put it in " + kept);
        }
        Collections.sort(texts);
        index.addAll(List.of("", library.line(), "    Text: " + String.join(", ", texts)));
        if (COPYLEFT.matcher(library.licences()).find()) {
            addSource(library);
        }
    }

    private void addSource(Library library) {
        String source = sources.getProperty(library.group());
        if (source == null) {
            missing.add(library.coordinates() + " is copyleft. Say where its source is, in "
                    + KEPT.resolve("sources.properties"));
        }
        index.add("    Source: " + source + ", and the Maven artifact " + library.coordinates() + ":jar:sources");
    }

    private String copy(Path text, String name) throws IOException {
        Files.copy(text, out.resolve(name), StandardCopyOption.REPLACE_EXISTING);
        return name;
    }

    /** Copies the notices that a jar carries, and tells whether its own licence is among them. */
    private static boolean copyFrom(Path jar, Path folder) throws IOException {
        boolean own = false;
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                String name = entry.getName();
                if (name.matches("(?i)(.*/)?[^/]*(licen[cs]e|notice|copying)[^/]*(?<!\\.class)")) {
                    try (InputStream text = zip.getInputStream(entry)) {
                        // Windows takes no path of more than 260 characters.
                        Path file = Files.createDirectories(folder)
                                .resolve(name.replaceAll("META-INF/(licenses/|maven/)?", "")
                                        .replace('/', '_'));
                        Files.copy(text, file, StandardCopyOption.REPLACE_EXISTING);
                    }
                    own |= name.matches("(?i)(META-INF/)?licen[cs]e(\\.\\w+)?");
                }
            }
        }
        return own;
    }
}
