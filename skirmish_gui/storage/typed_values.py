"""Converts a file's plain values to the program's types, and says in plain words what is wrong."""

import json
from typing import Any, TypeVar, get_args, get_origin

import msgspec
from msgspec import inspect

from skirmish_gui.model.basics.faults import Cause, Fault, Refusal, likely_word
from skirmish_gui.model.basics.translatable import translatable
from skirmish_gui.rules.faults import Rule
from skirmish_gui.rules.scenario_validity import ScenarioFault

T = TypeVar("T")
_LONGEST_QUOTE = 40


class ValueFault(Cause):
    # These four wrap another fault with where it is.
    IN_PIECE = translatable("Piece {number}: {fault}")
    IN_NAMED_PIECE = translatable("Piece {number}, “{name}”: {fault}")
    IN_ENTRY = translatable("Entry {number} of “{key}”: {fault}")
    IN_KEY = translatable("In “{key}”: {fault}")
    MISSING = translatable("“{key}” is missing. It should be {expected}.")
    WRONG = translatable("“{key}” should be {expected}, not {found}.")

    MISSPELT_KEY = translatable("The key “{found}” is not known. Did you mean “{meant}”?")
    UNKNOWN_KEY = translatable("The key “{found}” is not known. The keys are: {known}.")


class Expected(Cause):
    ANY_NUMBER = translatable("a number")
    NUMBER = translatable("a number from {least} to {most}")
    ANY_WHOLE_NUMBER = translatable("a whole number")
    WHOLE_NUMBER = translatable("a whole number from {least} to {most}")
    WHOLE_NUMBER_FROM = translatable("a whole number, {least} or more")
    TEXT = translatable("text in quotation marks")
    TRUE_OR_FALSE = translatable("true or false")
    ONE_OF = translatable("one of {choices}")
    POINT = translatable("a point such as [9, 12], with numbers from {least} to {most}")
    LIST = translatable("a list in square brackets, each entry being {each}")
    LIST_OF_LENGTH = translatable("a list of {count} in square brackets, each being {each}")
    LIST_OF_AT_LEAST = translatable("a list of at least {count}, each being {each}")
    LIST_OF_AT_MOST = translatable("a list of at most {count}, each being {each}")
    KEYS = translatable("a group in braces with the keys {keys}")
    GROUP = translatable("a group of keys and values in braces")


def _quoted(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, default=str)
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


def _one_of(values: Any) -> Fault:
    return Fault(Expected.ONE_OF, choices=", ".join(map(_quoted, values)))


def _for_value(kind: inspect.Type, value: object) -> inspect.Type:
    """Of a union, the member that the value was meant to be."""
    if not isinstance(kind, inspect.UnionType):
        return kind
    members = [member for member in kind.types if not isinstance(member, inspect.NoneType)]
    tagged = (
        member
        for member in members
        if isinstance(member, inspect.StructType)
        and isinstance(value, dict)
        and (not member.tag_field or value.get(member.tag_field) == member.tag)
    )
    return next(tagged, members[0])


def _expected(kind: inspect.Type) -> Fault:
    match kind := _for_value(kind, None):
        case inspect.IntType(ge=None):
            return Fault(Expected.ANY_WHOLE_NUMBER)
        case inspect.IntType(le=None):
            return Fault(Expected.WHOLE_NUMBER_FROM, least=kind.ge)
        case inspect.IntType():
            return Fault(Expected.WHOLE_NUMBER, least=kind.ge, most=kind.le)
        case inspect.FloatType(le=None):
            return Fault(Expected.ANY_NUMBER)
        case inspect.FloatType():
            return Fault(Expected.NUMBER, least=kind.ge or kind.gt or 0, most=kind.le)
        case inspect.StrType():
            return Fault(Expected.TEXT)
        case inspect.BoolType():
            return Fault(Expected.TRUE_OR_FALSE)
        case inspect.LiteralType():
            return _one_of(kind.values)
        case inspect.TupleType(item_types=(inspect.FloatType() as axis, _)):
            return Fault(Expected.POINT, least=axis.ge, most=axis.le)
        case inspect.TupleType(item_types=items):
            return Fault(Expected.LIST_OF_LENGTH, count=len(items), each=_expected(items[0]))
        case inspect.CollectionType():
            return Fault(Expected.LIST, each=_expected(kind.item_type))
        case inspect.StructType() if keys := [f.encode_name for f in kind.fields if f.required]:
            return Fault(Expected.KEYS, keys=", ".join(map(_quoted, keys)))
    return Fault(Expected.GROUP)


def _in_entry(key: str, index: int, entry: dict[str, Any], fault: Fault) -> Fault:
    if key == "steps":
        step = str(entry.get("id") or entry.get("put", "?"))[:_LONGEST_QUOTE]
        return Fault(Rule.IN_STEP, number=index + 1, step=step, fault=fault)
    if key != "pieces":
        return Fault(ValueFault.IN_ENTRY, key=key, number=index + 1, fault=fault)
    if isinstance(name := entry.get("name") or entry.get("kind"), str):
        name = name[:_LONGEST_QUOTE]
        return Fault(ValueFault.IN_NAMED_PIECE, number=index + 1, name=name, fault=fault)
    return Fault(ValueFault.IN_PIECE, number=index + 1, fault=fault)


def _fits(value: object, shape: Any) -> bool:
    try:
        msgspec.convert(value, shape, strict=False)
    except msgspec.ValidationError:
        return False
    return True


def _wrong(key: str, value: Any, shape: Any) -> Fault:
    """What is wrong with a key's value, which does not fit `shape`."""
    kind = _for_value(inspect.type_info(shape), value)
    expected = _expected(kind)
    if isinstance(kind, inspect.StructType) and isinstance(value, dict):
        return Fault(ValueFault.IN_KEY, key=key, fault=_wrong_field(value, shape))
    if isinstance(kind, inspect.DictType) and isinstance(value, dict):
        key_shape, value_shape = _arguments(shape)
        for name, entry in value.items():
            if not _fits(name, key_shape):
                value, expected = name, _expected(kind.key_type)
                break
            if not _fits(entry, value_shape):
                fault = _wrong(name[:_LONGEST_QUOTE], entry, value_shape)
                return Fault(ValueFault.IN_KEY, key=key, fault=fault)
    elif isinstance(kind, inspect.CollectionType | inspect.TupleType) and isinstance(value, list):
        each = _arguments(shape)[0]
        item_kind = inspect.type_info(each)
        index = next((i for i, entry in enumerate(value) if not _fits(entry, each)), None)
        if index is None and isinstance(kind, inspect.CollectionType):
            short = len(value) < (kind.min_length or 0)
            cause = Expected.LIST_OF_AT_LEAST if short else Expected.LIST_OF_AT_MOST
            count = kind.min_length if short else kind.max_length
            expected = Fault(cause, count=count, each=_expected(item_kind))
        elif index is not None and expected.cause is not Expected.POINT:
            value = value[index]
            is_struct = isinstance(_for_value(item_kind, value), inspect.StructType)
            if is_struct and isinstance(value, dict):
                return _in_entry(key, index, value, _wrong_field(value, each))
    if isinstance(value, str) and (meant := likely_word(value, _words(kind))):
        return Fault(ScenarioFault.MISSPELT, key=key, found=value[:_LONGEST_QUOTE], meant=meant)
    return Fault(ValueFault.WRONG, key=key, expected=expected, found=_quoted(value))


def _words(kind: inspect.Type) -> list[str]:
    """The fixed words that a value, or each entry of a list, can be."""
    match kind:
        case inspect.CollectionType(item_type=item) | inspect.TupleType(item_types=(item, *_)):
            return _words(item)
        case inspect.LiteralType():
            return [str(value) for value in kind.values]
    return []


def _arguments(shape: Any) -> tuple[Any, ...]:
    """The types within a tuple or dict type, which may be annotated or optional."""
    while get_origin(shape) not in (tuple, dict):
        shape = get_args(shape)[0]
    return get_args(shape)


def _wrong_field(fields: dict[str, Any], shape: Any) -> Fault:
    whole = inspect.type_info(shape)
    kind = _for_value(whole, fields)
    assert isinstance(kind, inspect.StructType)
    if kind.tag_field and fields.get(kind.tag_field) != kind.tag:
        members = whole.types if isinstance(whole, inspect.UnionType) else [kind]
        tags = _one_of(member.tag for member in members if isinstance(member, inspect.StructType))
        found = _quoted(fields.get(kind.tag_field))
        return Fault(ValueFault.WRONG, key=kind.tag_field, expected=tags, found=found)
    for field in msgspec.structs.fields(kind.cls):
        key = field.encode_name
        if key not in fields and field.required:
            expected = _expected(inspect.type_info(field.type))
            return Fault(ValueFault.MISSING, key=key, expected=expected)
        if key in fields and not _fits(fields[key], field.type):
            return _wrong(key, fields[key], field.type)
    raise AssertionError("every field fits")


def convert(fields: dict[str, Any], shape: type[T]) -> T:
    """A struct from plain values. Raises Refusal naming the key and what was expected of it."""
    try:
        return msgspec.convert(fields, shape, strict=False)
    except msgspec.ValidationError as error:
        raise Refusal(_wrong_field(fields, shape)) from error


def unknown_key(value: object, kind: inspect.Type) -> Fault | None:
    """The first key, at any depth, that has no meaning in a file that allows no others."""
    kind = _for_value(kind, value)
    if not (isinstance(kind, inspect.StructType | inspect.DictType) and isinstance(value, dict)):
        return None
    if isinstance(kind, inspect.DictType):
        known = dict.fromkeys(value, kind.value_type)
    else:
        known = {field.encode_name: field.type for field in kind.fields}
    for key, entry in value.items():
        if key not in known:
            found = key[:_LONGEST_QUOTE]
            if meant := likely_word(key, known):
                return Fault(ValueFault.MISSPELT_KEY, found=found, meant=meant)
            return Fault(ValueFault.UNKNOWN_KEY, found=found, known=", ".join(known))
        if isinstance(each := known[key], inspect.CollectionType) and isinstance(entry, list):
            for index, item in enumerate(entry):
                if fault := unknown_key(item, each.item_type):
                    return _in_entry(key, index, item, fault)
        elif fault := unknown_key(entry, each):
            return Fault(ValueFault.IN_KEY, key=key, fault=fault)
    return None
