package dev.counterfoil;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.desktop.help.HelpPage;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds each language's texts and help pages against the English ones. */
class TranslationsTest {
    private static final Path RESOURCES = Path.of("src/main/resources/dev/counterfoil");

    /** The command line's own texts, and the headings of exports, which programs read. */
    private static final Set<String> ENGLISH_ONLY = Set.of("cli", "help", "files", "launcher", "export");

    private static final Pattern SPECIFIER = Pattern.compile("%(?:(\\d+)\\$)?([,0]?\\d*(?:\\.\\d+)?[sdfn%])?");

    @ParameterizedTest
    @MethodSource("dev.counterfoil.Languages#underTest")
    void everyTextIsThereWithItsArguments(Locale language) throws IOException {
        boolean english = language.getLanguage().equals("en");
        Map<String, String> texts = read(RESOURCES.resolve("messages.properties"));
        texts.keySet().removeIf(key -> !english && ENGLISH_ONLY.contains(key.split("\\.", 2)[0]));
        assertThat(texts).hasSizeGreaterThan(1500);
        List<String> faults = faults(
                texts,
                read(RESOURCES.resolve("messages" + (english ? "" : "_" + language.getLanguage()) + ".properties")));
        assertThat(String.join("\n", faults)).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("dev.counterfoil.Languages#underTest")
    void everyHelpPageIsThereWithItsHeadings(Locale language) throws IOException {
        assertThat(headingsByPage(language.getLanguage()))
                .isEqualTo(headingsByPage("en"))
                .containsOnlyKeys(Stream.of(HelpPage.values())
                        .map(page -> page.name().toLowerCase(Locale.ROOT).replace('_', '-') + ".txt")
                        .toList());
    }

    @Test
    void eachKindOfFaultIsFound() {
        Map<String, String> english = Map.of("a", "%s has %,d", "n.one", "1 row", "n.many", "%,d rows");
        assertThat(faults(english, Map.of("a", "%2$,d in %1$s", "n.one", "%,d ligne", "n.many", "%,d lignes")))
                .isEmpty();
        assertThat(faults(english, Map.of("a", "%,d in %s", "n.one", "100 % ligne", "z", "")))
                .containsExactly(
                        "a takes [1$,d, 2$s], not [1$s, 2$,d]",
                        "missing n.many=%,d rows",
                        "n.one takes [stray %], not []",
                        "surplus z");
    }

    private static List<String> faults(Map<String, String> english, Map<String, String> translated) {
        List<String> faults = new ArrayList<>();
        new TreeMap<>(english).forEach((key, text) -> {
            if (translated.getOrDefault(key, "").isBlank()) {
                faults.add("missing " + key + "=" + text);
                return;
            }
            Set<String> taken = argumentsOf(translated.get(key));
            // A singular may show the count where the English one spells it out.
            String plural = english.getOrDefault(key.replaceFirst("\\.one$", ".many"), text);
            if (!taken.equals(argumentsOf(text)) && !taken.equals(argumentsOf(plural))) {
                faults.add(key + " takes " + taken + ", not " + argumentsOf(text));
            }
        });
        translated.keySet().stream()
                .filter(key -> !english.containsKey(key))
                .forEach(key -> faults.add("surplus " + key));
        return faults;
    }

    /** Returns each argument's place and form, such as {@code 2$,d}. */
    private static Set<String> argumentsOf(String text) {
        Set<String> arguments = new TreeSet<>();
        int inOrder = 0;
        for (Matcher specifier = SPECIFIER.matcher(text); specifier.find(); ) {
            String form = specifier.group(2);
            if (form == null) {
                arguments.add("stray %");
            } else if (!form.equals("n") && !form.equals("%")) {
                arguments.add(
                        (specifier.group(1) == null ? String.valueOf(++inOrder) : specifier.group(1)) + "$" + form);
            }
        }
        return arguments;
    }

    private static Map<String, String> read(Path bundle) throws IOException {
        Properties texts = new Properties();
        if (Files.exists(bundle)) {
            try (Reader reader = Files.newBufferedReader(bundle)) {
                texts.load(reader);
            }
        }
        Map<String, String> byKey = new TreeMap<>();
        texts.stringPropertyNames().forEach(key -> byKey.put(key, texts.getProperty(key)));
        // How the command line says a message is not translated.
        byKey.keySet().removeIf(key -> key.endsWith(".cli"));
        return byKey;
    }

    private static Map<String, Long> headingsByPage(String language) throws IOException {
        Map<String, Long> headings = new TreeMap<>();
        try (Stream<Path> pages = Files.list(RESOURCES.resolve("desktop/help").resolve(language))) {
            for (Path page : pages.toList()) {
                headings.put(
                        page.getFileName().toString(),
                        Files.readString(page)
                                .lines()
                                .filter(line -> line.startsWith("# "))
                                .count());
            }
        }
        return headings;
    }
}
