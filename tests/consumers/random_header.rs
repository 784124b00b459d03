//! Writes a header in the C that vendors write. The same seed gives the same header.

const START: &str = "#include <CL/cl.h>\n#include <float.h>\n#include <limits.h>\n\
    #include <stdbool.h>\n#include <stdint.h>\n#include <sys/types.h>\n#include <time.h>\n#include <wchar.h>\n";

const INTEGERS: &str = "char|signed char|unsigned char|short|unsigned short|int|unsigned|long|\
    unsigned long|long long|unsigned long long|int8_t|uint16_t|int32_t|uint64_t|size_t|intptr_t|\
    cl_char|cl_ushort|cl_int|cl_uint|cl_long|cl_ulong|cl_bitfield|wchar_t|time_t|off_t|bool";
const OTHER_TYPES: &str =
    "float|double|cl_half|cl_mem|void *|cl_float4|cl_char2|cl_image_format|struct timespec";
/// Rust has no right form for these.
const HARD_TYPES: &str = "long double|__int128|double _Complex|int_fast16_t";
const TYPEDEF_ATTRIBUTES: &str = "__attribute__((aligned(64)))|CL_ALIGNED(16)|__attribute__((aligned(1)))|\
    __attribute__((deprecated))|__attribute__((may_alias))";
const RECORD_ATTRIBUTES: &str = "__attribute__((packed))|__attribute__((aligned(32)))|\
    __attribute__((packed, aligned(4)))";

const CONDITIONS: &str = "__WORDSIZE == 64|WCHAR_MAX > 0xFFFF|UINTPTR_MAX == UINT64_C(0xFFFFFFFFFFFFFFFF)|\
    defined(__GLIBC__)|defined(_WIN32)|defined(__SSE2__)|defined(__CL_FLOAT4__)|CHAR_MIN < 0|\
    LONG_MAX > INT_MAX|SIZE_MAX == UINT32_MAX|INT_FAST16_MAX > 0x7FFF|__BYTE_ORDER == __BIG_ENDIAN|\
    defined(CL_HAS_NAMED_VECTOR_FIELDS)|__STDC_VERSION__ > 201112L|__has_include(<d3d11.h>)";
const HEADINGS: &str = "cl_uint|cl_int|cl_mem_flags|cl_device_info|cl_short|cl_uchar|Error codes|\
    clGetDeviceInfo()|cl_context_properties|Limits";
const LIMITS: &str = "INT_MIN|UINT_MAX|LONG_MIN|SIZE_MAX|INT64_MIN|WCHAR_MAX|SCHAR_MIN|CL_ULONG_MAX|\
    CL_INVALID_VALUE|'x'|'\\xff'|true";
const FLOATS: &str =
    "0.1|-2.5e-3f|1e300|0x1p-149f|-0.0|FLT_MAX|DBL_MIN|(1.0 / 3)|((float)0.1)|CL_INFINITY";
const TEXTS: &str = r#""" |"é\"\\"|"\a\b\t\n\v\f\r\1\377"|"/* ( */"|("a" "b")|u8"ü"|"\x7f" "1""#;
const NOT_CONSTANTS: &str = "(|) (|{ 1, 2 }|1, 2|unsigned|do { } while (0)|7;|((void *)0)|(1 / 0)|\
    1.0L|L\"wide\"|\"a\\0b\"|__LINE__|(1 << 40)|time(0)|no_such_name|[|";

/// Rust, its prelude or this crate has a use for each. The first are for items, the others for members.
const AWKWARD_NAMES: &str = "Option Result None Ok Self Vec Default CStr c_long c_void u32 usize core std \
    match type gen count f other DeviceInfo ClError InfoType flags query MAX_ATTEMPTS SLOT NAME \
    FFI_TEXT GENERATED_AT_BUILD HANDLE UINT load has DottedVersion cl_half_to_float";
const AWKWARD_MEMBERS: &str = "self ref async in box arg1 arg2 anonymous_1 anonymous_2 Some Err \
    errcode_ret resolve found";

pub struct Item {
    pub name: String,
    /// Whether it must be bound. Any other item may be left out, with a reason.
    pub is_ordinary: bool,
}

#[derive(Default)]
pub struct RandomHeader {
    pub text: String,
    pub items: Vec<Item>,
    state: u64,
    members: usize,
    unused_names: Vec<&'static str>,
    /// Each with whether it is ordinary.
    types: Vec<(String, bool)>,
    integer_macros: Vec<String>,
    /// Whether the item that is being written is ordinary so far.
    is_ordinary: bool,
}

impl RandomHeader {
    pub fn new(seed: u64, count: usize) -> Self {
        let mut header = Self {
            text: START.to_owned(),
            state: seed,
            unused_names: AWKWARD_NAMES.split(' ').collect(),
            ..Self::default()
        };
        // The macros that hold numbers are shuffled, so that some use a later one.
        let mut numbers = Vec::new();
        for index in 0..count {
            if index % 200 == 0 {
                header.text += &format!("\n#define cl_acme_part{index} 1\n");
            }
            header.is_ordinary = true;
            let name = header.name();
            let text = match header.below(16) {
                0..4 => {
                    let place = header.below(numbers.len() + 1);
                    numbers.insert(place, header.integer_macro(&name));
                    String::new()
                }
                4 | 5 => header.other_macro(&name),
                6 | 7 => header.typedef(&name),
                8..11 => header.record(&name),
                11 => header.enumeration(&name),
                12 => header.variable(&name),
                _ => header.function(&name),
            };
            header.text += &format!("\n{text}\n");
            let is_ordinary = header.is_ordinary;
            header.items.push(Item { name, is_ordinary });
        }
        header.text += &numbers.join("\n");
        header
    }

    /// Steele, Lea and Flood's SplitMix64.
    fn number(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.state ^ self.state >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ mixed >> 31
    }

    fn below(&mut self, limit: usize) -> usize {
        (self.number() % limit as u64) as usize
    }

    fn pick(&mut self, choices: &'static str) -> &'static str {
        let choices: Vec<_> = choices.split('|').collect();
        choices[self.below(choices.len())]
    }

    /// Marks the item as one that Rust may have no right form for.
    fn hard(&mut self, choices: &'static str) -> &'static str {
        self.is_ordinary = false;
        self.pick(choices)
    }

    fn name(&mut self) -> String {
        if !self.unused_names.is_empty() && self.below(8) == 0 {
            let index = self.below(self.unused_names.len());
            return self.unused_names.swap_remove(index).to_owned();
        }
        let start = self.pick("ACME_ITEM_|acme_item_|AcmeItem|clItem");
        format!("{start}{}x", self.number() >> 16)
    }

    /// A name that `taken` lacks, and then has.
    fn member(&mut self, taken: &mut Vec<String>) -> String {
        self.members += 1;
        let awkward = AWKWARD_MEMBERS.split_whitespace().nth(self.below(60));
        let awkward = awkward.filter(|name| !taken.iter().any(|other| other == name));
        taken.push(awkward.map_or(format!("m_{}", self.members), str::to_owned));
        taken[taken.len() - 1].clone()
    }

    fn ty(&mut self) -> String {
        match self.below(40) {
            0 => self.hard(HARD_TYPES).to_owned(),
            1..9 if !self.types.is_empty() => {
                let index = self.below(self.types.len());
                self.is_ordinary &= self.types[index].1;
                self.types[index].0.clone()
            }
            1..18 => self.pick(OTHER_TYPES).to_owned(),
            _ => self.pick(INTEGERS).to_owned(),
        }
    }

    fn conditional(&mut self, first: String, second: String) -> String {
        format!(
            "#if {}\n{first}\n#else\n{second}\n#endif",
            self.pick(CONDITIONS)
        )
    }

    fn integer(&mut self) -> String {
        let bits = [7, 8, 15, 16, 31, 32, 33, 63, 64][self.below(9)];
        let number = (self.number() | [0, u64::MAX, 1 << 63][self.below(3)]) >> (64 - bits);
        let suffix = self.pick("||u|L|UL|ll|ULL");
        match self.below(12) {
            0 => format!("{}{suffix}", number >> 1),
            1 => format!("(-{})", number >> 1),
            2 => format!("(~{})", self.integer()),
            3 => format!("(({}){})", self.pick(INTEGERS), self.integer()),
            4 => format!(
                "({} {} {})",
                self.integer(),
                self.pick("^|&|>"),
                self.integer()
            ),
            5 => format!("(1{suffix} << {})", self.pick("0|5|30|31")),
            6 => format!("UINT64_C({number})"),
            7 => format!("sizeof({})", self.pick(OTHER_TYPES)),
            8 => self.pick(LIMITS).to_owned(),
            9 if !self.integer_macros.is_empty() => {
                let index = self.below(self.integer_macros.len());
                self.integer_macros[index].clone()
            }
            _ => format!("{number:#x}{suffix}"),
        }
    }

    fn integer_macro(&mut self, name: &str) -> String {
        let mut text = format!("#define {name} {}", self.integer());
        match self.below(8) {
            0 | 1 => text = format!("/* {} */\n{text}", self.pick(HEADINGS)),
            2 => text = format!("#define {name}(x) x\n#undef {name}\n{text}"),
            3 => text = format!("#ifdef _WIN32\n#define {name}(x) x\n#else\n{text}\n#endif"),
            4 => {
                let other = format!("#define {name} {}", self.integer());
                text = self.conditional(text, other);
            }
            _ => {}
        }
        self.integer_macros.push(name.to_owned());
        text + "\n"
    }

    fn other_macro(&mut self, name: &str) -> String {
        match self.below(7) {
            0 | 1 => format!("#define {name} {}", self.pick(FLOATS)),
            2 | 3 => format!("#define {name} {}", self.pick(TEXTS)),
            4 => format!(
                "enum {{ {name} = 3 }};\n#define {name} ({name} - {})",
                self.below(5)
            ),
            5 => format!("#define {name}{}", self.hard("(x) (x + 1)|(...) {")),
            _ => format!("#define {name} {}", self.hard(NOT_CONSTANTS)),
        }
    }

    fn typedef(&mut self, name: &str) -> String {
        let text = match self.below(8) {
            0 => format!(
                "typedef {} {name} {};",
                self.pick(INTEGERS),
                self.hard(TYPEDEF_ATTRIBUTES)
            ),
            1 => format!(
                "typedef float {name}[16] {};",
                self.hard(TYPEDEF_ATTRIBUTES)
            ),
            2 => format!(
                "typedef {} {name} __attribute__((vector_size(16)));",
                self.hard("float|cl_int")
            ),
            3 => format!("typedef {} const *{name};", self.ty()),
            4 => format!("typedef void (CL_CALLBACK *{name})({});", self.parameters()),
            5 => {
                let [first, second] = [(); 2].map(|()| format!("typedef {} {name};", self.ty()));
                self.conditional(first, second)
            }
            _ => format!("typedef {} {name};", self.ty()),
        };
        // gcc refuses an array of a type that is aligned beyond its size.
        if !text.contains("ALIGNED") && !text.contains("aligned") {
            self.types.push((name.to_owned(), self.is_ordinary));
        }
        match self.below(3) {
            0 => {
                let (holder, is_ordinary) = (self.name(), self.is_ordinary);
                let holder_text = format!("typedef struct {{ char m_a; {name} m_b; }} {holder};");
                self.items.push(Item {
                    name: holder,
                    is_ordinary,
                });
                format!("{text}\n{holder_text}")
            }
            _ => text,
        }
    }

    fn body(&mut self, depth: usize, taken: &mut Vec<String>) -> String {
        let mut text = String::new();
        for _ in 0..=self.below(4) {
            let (name, keyword) = (self.member(taken), self.pick("struct|union"));
            text += &match self.below(if depth < 2 { 40 } else { 30 }) {
                0 => format!("{} {name} : 3;", self.hard("unsigned|cl_ulong")),
                1 => format!(
                    "{} {name} {};",
                    self.ty(),
                    self.hard("CL_ALIGNED(16)|__attribute__((packed))")
                ),
                2..5 => format!("{} {name}[{}];", self.ty(), 1 + self.below(40)),
                5 => format!("{} *{name};", self.ty()),
                6 => format!("cl_int (CL_CALLBACK *{name})({});", self.parameters()),
                7 | 8 => {
                    let [first, second] = [(); 2].map(|()| format!("{} {name};", self.ty()));
                    format!("\n{}\n", self.conditional(first, second))
                }
                9..30 => format!("{} {name};", self.ty()),
                30..36 => format!("{keyword} {{ {} }};", self.body(depth + 1, taken)),
                _ => {
                    // The facts would take a record of this name for an anonymous member.
                    let name = name.replace("anonymous", "named");
                    let body = self.body(depth + 1, taken);
                    format!("{keyword} {{ {body} }} {name}{};", self.pick("||[2]"))
                }
            };
        }
        text
    }

    fn record(&mut self, name: &str) -> String {
        let (keyword, body) = (
            self.pick("struct|struct|union"),
            self.body(0, &mut Vec::new()),
        );
        let mut spelled = name.to_owned();
        let text = match self.below(10) {
            0 => format!(
                "typedef {keyword} {{ {body} }} {} {name};",
                self.hard(RECORD_ATTRIBUTES)
            ),
            1 => {
                let packing = self.hard("1|2|4");
                format!(
                    "#pragma pack(push, {packing})\ntypedef {keyword} {{ {body} }} {name};\n#pragma pack(pop)"
                )
            }
            2 => {
                spelled = format!("{keyword} {name}");
                format!("{spelled} {{ {body} }};")
            }
            3 => format!("typedef {keyword} {name} {{ {body} {keyword} {name} *m_next; }} {name};"),
            4 => format!("typedef {keyword} _{name} {{ {body} }} {name};"),
            5 => format!("typedef {keyword} {{ {body} }} *{name};"),
            _ => format!("typedef {keyword} {{ {body} }} {name};"),
        };
        self.types.push((spelled, self.is_ordinary));
        text
    }

    fn enumeration(&mut self, name: &str) -> String {
        let mut members = String::new();
        for _ in 0..=self.below(3) {
            let name = self.name();
            members += &format!(
                "{name} = {}, ",
                self.pick("0|1|-1|200|0x7FFFFFFF|0x80000000u|1LL << 40")
            );
            self.items.push(Item {
                name,
                is_ordinary: true,
            });
        }
        self.types.push((name.to_owned(), true));
        format!(
            "typedef enum {{ {members} }} {} {name};",
            self.pick("||__attribute__((packed))")
        )
    }

    fn variable(&mut self, name: &str) -> String {
        match self.below(8) {
            0 => format!(
                "{} {name} = 7;",
                self.hard("int|static int|static volatile int")
            ),
            1 => format!("extern {} {name};", self.hard("int|const int")),
            2 => format!(
                "static inline float {name}(cl_float4 v) {{ return v.{}; }}",
                self.hard("x|lo.y|s[1]")
            ),
            3 => format!("static const char *const {name} = \"é\\n\";"),
            4 => format!(
                "static const {} {name}[] = {{ 1, 2 }};",
                self.hard("char|float")
            ),
            _ => {
                let ty = self.pick("int|unsigned|cl_char|cl_ushort|cl_long|cl_ulong|size_t");
                format!("static const {ty} {name} = {};", self.pick(LIMITS))
            }
        }
    }

    /// Only a number is sure to be passed by value, so all else is behind a pointer.
    fn parameter_type(&mut self) -> String {
        match self.below(12) {
            0 => self.hard(OTHER_TYPES).to_owned(),
            1..5 => format!("{} *", self.ty()),
            _ => self.pick(INTEGERS).to_owned(),
        }
    }

    fn parameters(&mut self) -> String {
        let (mut parameters, mut taken) = (Vec::new(), Vec::new());
        for _ in 0..self.below(5) {
            let name = if self.below(4) == 0 {
                String::new()
            } else {
                self.member(&mut taken)
            };
            parameters.push(format!("{} {name}", self.parameter_type()));
        }
        if parameters.is_empty() {
            "void".to_owned()
        } else {
            parameters.join(", ")
        }
    }

    fn function(&mut self, name: &str) -> String {
        // A function cannot be renamed, since drivers know it by its name.
        self.is_ordinary &= name.ends_with('x');
        let result = if self.below(4) == 0 {
            "void".to_owned()
        } else {
            self.parameter_type()
        };
        format!("extern {result} CL_API_CALL {name}({});", self.parameters())
    }
}
