package dev.counterfoil;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the names that the docs show to programs. The samples themselves are compiled and run in the library's consumer. */
class LibraryPageTest {
    private static final JavaClasses API = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.counterfoil")
            .that(JavaClass.Predicates.resideInAnyPackage("dev.counterfoil", "dev.counterfoil.model"));

    /** What the page names of Java, Spring, Hibernate and its own samples. */
    private static final Set<String> FOREIGN = Set.of(
            "DataSource",
            "JdbcTemplate",
            "execute",
            "rollbackFor",
            "Session",
            "null",
            "COUNTERFOIL_HOME",
            "switch",
            "default",
            "book",
            "dataSource",
            "options",
            "url",
            "progress",
            "user",
            "locale",
            "true");

    @Test
    void everyNameOnThePageIsPublic() throws IOException {
        Set<String> names = new HashSet<>(FOREIGN);
        for (JavaClass type : API) {
            if (type.getModifiers().contains(JavaModifier.PUBLIC)) {
                names.add(type.getSimpleName());
                type.getMembers().stream()
                        .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                        .forEach(member -> names.add(member.getName()));
            }
        }
        String prose = Files.readString(Path.of("docs/library.md")).replaceAll("(?s)```.*?```", "");

        assertThat(Pattern.compile("`([^`]+)`")
                        .matcher(prose)
                        .results()
                        .filter(span -> span.group(1).matches("(?!mvn|dev\\.|counter\\.|REQUIRES_NEW)[\\w.(), ]+"))
                        .flatMap(span -> Stream.of(span.group(1).split("\\W+", -1)))
                        .filter(name -> !name.isEmpty())
                        .toList())
                .hasSizeGreaterThan(60)
                .isSubsetOf(names);
    }

    @Test
    void theApiNamesNoClassFromBehindTheDoor() {
        assertThat(API.stream()
                        .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC))
                        .flatMap(type -> type.getCodeUnits().stream())
                        .filter(method -> method.getModifiers().contains(JavaModifier.PUBLIC))
                        .flatMap(method -> method.getAllInvolvedRawTypes().stream())
                        .map(JavaClass::getPackageName)
                        .filter(name -> name.startsWith("dev.counterfoil")))
                .containsOnly("dev.counterfoil", "dev.counterfoil.model");
    }
}
