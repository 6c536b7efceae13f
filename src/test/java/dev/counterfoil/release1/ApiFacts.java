package dev.counterfoil.release1;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.counterfoil.Counterfoil;
import dev.counterfoil.testing.Tools;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Describes the public classes of the API and their members, as facts for a {@link Baseline}. */
final class ApiFacts {
    private ApiFacts() {}

    static List<String> ofTheApi() {
        Stream<Class<?>> model = new ClassFileImporter()
                        .withImportOption(location -> !location.contains("test-classes"))
                        .importPackages("dev.counterfoil.model")
                        .stream()
                        .map(JavaClass::reflect);
        return Stream.concat(model, Stream.of(Counterfoil.class.getNestMembers()))
                .filter(type -> Modifier.isPublic(type.getModifiers()))
                .flatMap(type -> of(type, type.getName()).stream())
                .map(fact ->
                        fact.replaceAll("\\b(dev\\.counterfoil(\\.model)?|java\\.lang|java\\.util)\\.(?=[A-Z])", ""))
                .distinct()
                .sorted()
                .toList();
    }

    static List<String> of(Class<?> type, String name) {
        List<String> facts = new ArrayList<>();
        facts.add(type.isInterface() ? "is an interface" : "is a class");
        for (Class<?> above = type; above != null; above = above.getSuperclass()) {
            Stream.concat(Stream.ofNullable(above.getGenericSuperclass()), Stream.of(above.getGenericInterfaces()))
                    .forEach(parent -> facts.add("is a " + parent.getTypeName()));
        }
        boolean open = !Modifier.isFinal(type.getModifiers()) && !type.isSealed();
        if (open) {
            facts.add("can be extended");
        }
        RecordComponent[] components = type.isRecord() ? type.getRecordComponents() : new RecordComponent[0];
        for (int i = 0; i < components.length; i++) {
            facts.add("component " + i + " " + components[i].getName());
        }
        for (Constructor<?> constructor : type.getConstructors()) {
            facts.add("new" + parameters(constructor));
        }
        for (Field field : type.getFields()) {
            boolean constant =
                    Modifier.isStatic(field.getModifiers()) && field.getType().isPrimitive();
            facts.add(field.getGenericType().getTypeName() + " " + field.getName()
                    + (constant ? " = " + Tools.unchecked(() -> field.get(null)) : ""));
        }
        List<String> all = new ArrayList<>(List.of(name));
        for (Method method : type.getMethods()) {
            boolean duty = open && Modifier.isAbstract(method.getModifiers());
            if (duty) {
                all.add(Baseline.DUTY + name + ": " + signature(method));
            }
            if (method.getDeclaringClass().getName().startsWith("dev.counterfoil.") && !method.isSynthetic()) {
                facts.add(signature(method));
            }
        }
        facts.forEach(fact -> all.add(name + ": " + fact));
        return all;
    }

    private static String signature(Method method) {
        return (Modifier.isStatic(method.getModifiers()) ? "static " : "")
                + method.getGenericReturnType().getTypeName() + " " + method.getName() + parameters(method);
    }

    private static String parameters(Executable member) {
        return "(" + names(member.getGenericParameterTypes()) + (member.isVarArgs() ? "...)" : ")")
                + (member.getExceptionTypes().length == 0 ? "" : " throws " + names(member.getGenericExceptionTypes()));
    }

    private static String names(Type[] types) {
        return Stream.of(types).map(Type::getTypeName).collect(Collectors.joining(", "));
    }
}
