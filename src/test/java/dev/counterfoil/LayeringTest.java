package dev.counterfoil;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.counterfoil.store.Store;
import dev.counterfoil.store.Writing;
import java.io.IOException;
import java.nio.file.CopyOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class LayeringTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.counterfoil");

    private static final Map<String, String> MAY_USE = Map.ofEntries(
            Map.entry("launcher", "desktop cli model"),
            Map.entry("desktop", "tasks sharing workstation exchange ledger inspect network disk values model"),
            Map.entry("cli", "tasks sharing workstation exchange ledger inspect disk values model"),
            Map.entry("tasks", "workstation exchange ledger inspect values model"),
            Map.entry("sharing", "workstation exchange ledger network disk values model"),
            Map.entry("workstation", "exchange ledger inspect disk values model"),
            Map.entry("exchange", "ledger disk values model"),
            Map.entry("door", "ledger model"),
            Map.entry("ledger", "inspect store disk values model"),
            Map.entry("inspect", "store values model"),
            Map.entry("store", "network disk values model"),
            Map.entry("network", ""),
            Map.entry("disk", "model"),
            Map.entry("values", "model"),
            Map.entry("model", ""));

    @Test
    void importsRunOneWay() {
        var layers = layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .ensureAllClassesAreContainedInArchitecture()
                .layer("door")
                .definedBy("dev.counterfoil");
        for (String name : MAY_USE.keySet()) {
            layers = name.equals("door") ? layers : layers.layer(name).definedBy("dev.counterfoil." + name + "..");
        }
        for (var layer : MAY_USE.entrySet()) {
            layers = layer.getValue().isEmpty()
                    ? layers.whereLayer(layer.getKey()).mayNotAccessAnyLayer()
                    : layers.whereLayer(layer.getKey())
                            .mayOnlyAccessLayers(layer.getValue().split(" ", -1));
        }
        layers.check(PRODUCT);
    }

    @Test
    void onlyTheLedgerSeesItsOwnParts() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.counterfoil.ledger..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.counterfoil.ledger.*")
                .check(PRODUCT);
    }

    @Test
    void noPackageIsPartOfACycle() {
        slices().matching("dev.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void rulesSeeOnlyTheirDraft() {
        noClasses()
                .that()
                .resideInAPackage("..ledger.rules..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..ledger.commit", "java.sql..", "java.nio.file..")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Store.class, Writing.class)
                .check(PRODUCT);
    }

    @Test
    void theArchitecturePageQuotesTheTransaction() throws IOException {
        String source =
                Files.readString(Path.of("src/main/java/dev/counterfoil/ledger/commit/CounterTransaction.java"));
        String method = source.substring(source.indexOf("    private Outcome run("), source.lastIndexOf("\n}"));

        assertThat(Files.readString(Path.of("docs/architecture.md"))).contains(method.stripIndent());
    }

    @Test
    void eachToolkitStaysInItsOwnPackage() {
        confined("javafx..", "dev.counterfoil.desktop..");
        confined("picocli..", "dev.counterfoil.cli..");
        confined("org.jdbi..", "dev.counterfoil.store.sql..");
    }

    @Test
    void theModelDoesNoInputOrOutput() {
        noClasses()
                .that()
                .resideInAPackage("dev.counterfoil.model..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.sql..", "java.net..", "java.nio.channels..")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Files.class)
                .check(PRODUCT);
    }

    private static void confined(String toolkit, String home) {
        noClasses()
                .that()
                .resideOutsideOfPackage(home)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(toolkit)
                .check(PRODUCT);
    }

    /** A plain move fails on Windows while a virus scanner has the file open. */
    @Test
    void filesAreRenamedOnlyByDisk() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.counterfoil.disk")
                .should()
                .callMethod(Files.class, "move", Path.class, Path.class, CopyOption[].class)
                .check(PRODUCT);
    }

    @Test
    void noTwoClassesShareAName() {
        assertThat(PRODUCT.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info"))
                        .collect(Collectors.groupingBy(name -> name, Collectors.counting()))
                        .entrySet()
                        .stream()
                        .filter(name -> name.getValue() > 1))
                .isEmpty();
    }
}
