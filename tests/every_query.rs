//! Every query of every object, on every installed device: each decodes or is refused, its reply has the
//! size of its row's type, and its typed key gives what its variant gives.
#![cfg(queries)]

use support::driver::{ADD_ONE, Rig, create, ok, try_create};
use support::keys::Key;
// One macro for each info enum.
use opencl_ffi::ext::{ExtensionError, ExtensionErrorKind::*};
use opencl_ffi::*;
use std::ffi::{c_char, c_void};
use std::fmt::Display;
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use support::*;

/// How often a driver has called a context's error callback.
static COMPLAINTS: AtomicUsize = AtomicUsize::new(0);

extern "system" fn complain(_: *const c_char, _: *const c_void, _: size_t, _: *mut c_void) {
    COMPLAINTS.fetch_add(1, SeqCst);
}

/// Replies whose value, but not length, may change between calls.
const CHANGING: [&str; 3] = [
    "REFERENCE_COUNT",
    "CL_DEVICE_MAX_CLOCK_FREQUENCY",
    "CL_DEVICE_LUID",
];

/// NVIDIA gives text for this number: see CONTRIBUTING.md.
const PARSED: &str = "CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR";

/// The replies that do not have the size of their type: the platform, the query and its bytes. `get`
/// converts such a number, which would also hide a wrong type in a row.
const DEPARTURES: &[(&str, &str, usize)] = &[
    (NVIDIA, "CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES", 4),
    (NVIDIA, "CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE", 4),
    (NVIDIA, "CL_QUEUE_DEVICE_DEFAULT", 4),
    (NVIDIA, PARSED, 14),
    (POCL, "CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES", 4),
];
const NVIDIA: &str = "NVIDIA CUDA";
const POCL: &str = "Portable Computing Language";

#[derive(Default)]
struct Tally {
    platform: String,
    decoded: usize,
    refused: usize,
    keys: usize,
    faults: Vec<String>,
}

impl Tally {
    fn compare<E: Display>(&mut self, key: Key<E>, by_variant: Result<InfoType, InfoError>) {
        let name = key.variant.to_string();
        let changes = CHANGING.iter().any(|end| name.ends_with(end));
        match ((key.get)(), by_variant.map(key.expected)) {
            (Ok(found), Ok(expected)) if found == expected || changes => self.keys += 1,
            (Err(found), Err(expected)) if found.kind() == expected.kind() => {}
            (found, expected) => self
                .faults
                .push(format!("{name}: the key gave {found:?}, not {expected:?}")),
        }
    }

    fn check_size(&mut self, name: &str, found: usize, expected: usize) {
        if found != expected && !DEPARTURES.contains(&(&self.platform, name, found)) {
            self.faults.push(format!(
                "{name} has {found} bytes on {}, and its row says {expected}. If the specification \
                 agrees with the row, add this to DEPARTURES",
                self.platform
            ));
        }
    }

    fn ask(
        &mut self,
        (name, reply): (&str, Option<ReplyType>),
        get: impl Fn() -> Result<InfoType, InfoError>,
        get_raw: impl Fn() -> Result<Vec<u8>, InfoError>,
    ) {
        let complaints = COMPLAINTS.load(SeqCst);
        let value = match get() {
            Ok(value) => value,
            Err(error) if error.status().is_some() => return self.refused += 1,
            Err(error) => return self.faults.push(error.to_string()),
        };
        self.decoded += 1;
        if COMPLAINTS.load(SeqCst) != complaints {
            self.faults
                .push(format!("{name} reached the context's error callback"));
        }
        if let Some(expected) = reply.and_then(ReplyType::size) {
            self.check_size(name, get_raw().unwrap().len(), expected);
        }
        // `get` has shortcuts for these, and `get_raw` has none.
        let bytes = match &value {
            InfoType::VecUchar(bytes) => bytes.clone(),
            InfoType::Uint(number) => number.to_ne_bytes().into(),
            InfoType::Ulong(number) => number.to_ne_bytes().into(),
            InfoType::Size(number) => number.to_ne_bytes().into(),
            _ => return,
        };
        let changes = CHANGING.iter().any(|end| name.ends_with(end));
        match get_raw() {
            Ok(raw) if raw == bytes || (changes && raw.len() == bytes.len()) => {}
            Ok(_) if name == PARSED => {}
            Ok(raw) if number(&raw).is_some_and(|raw| Some(raw) == number(&bytes)) => {}
            raw => self
                .faults
                .push(format!("{name}: get gave {value:?}, get_raw {raw:?}")),
        }
    }
}

fn number(bytes: &[u8]) -> Option<u64> {
    let narrow = bytes.try_into().map(|b| u32::from_ne_bytes(b).into());
    narrow.or(bytes.try_into().map(u64::from_ne_bytes)).ok()
}

/// `None` if the driver lacks the extension, or is known to have older signatures. Any other failure
/// fails the test.
#[track_caller]
fn loaded<T>(rig: &Rig, table: Result<T, ExtensionError>) -> Option<T> {
    let error = match table {
        Ok(table) => return Some(table),
        Err(error) => error,
    };
    // SAFETY: the driver listed the device.
    let advertised = unsafe { DeviceInfo::Extensions.get(rig.device) }
        .unwrap()
        .to_string();
    let is_expected = match error.kind() {
        NotAdvertised(name) => !advertised.split(' ').any(|other| other == *name),
        &IncompatibleVersion {
            found: Some(found), ..
        } => match error.extension() {
            "cl_khr_command_buffer" => found < CL_MAKE_VERSION(0, 9, 5),
            "cl_khr_command_buffer_mutable_dispatch" => found < CL_MAKE_VERSION(0, 9, 2),
            _ => false,
        },
        _ => false,
    };
    assert!(is_expected, "{error}");
    None
}

/// Needs an `unsafe` block, for the arguments.
macro_rules! ask_all {
    ($tally:ident, $info:ident($($argument:expr),*)) => {{
        for &query in $info::ALL {
            $tally.ask((query.name(), query.reply_type()), || query.get($($argument),*), || $info::get_raw(query.into(), $($argument),*));
        }
        for key in $info!(($($argument),*)) {
            let by_variant = key.variant.get($($argument),*);
            $tally.compare(key, by_variant);
        }
    }};
}

#[test]
fn every_query_decodes_or_is_refused() {
    for device in driver::devices() {
        // SAFETY: the callback ignores its arguments.
        let context = create(|status| unsafe {
            clCreateContext(null(), 1, &device, Some(complain), null_mut(), status)
        });
        let rig = Rig::in_context(device, context);
        let mut tally = Tally {
            // SAFETY: the driver listed the device, which named the platform.
            platform: unsafe { info::CL_PLATFORM_NAME.get(rig.platform) }.unwrap(),
            ..Tally::default()
        };
        core_objects(&rig, &mut tally);
        optional_objects(&rig, &mut tally);
        extension_objects(&rig, &mut tally);
        let Tally {
            decoded,
            refused,
            keys,
            ..
        } = tally;
        println!("  {decoded} decoded, {refused} refused, {keys} keys agree");
        assert!(tally.faults.is_empty(), "{:#?}", tally.faults);
        assert!(decoded > 150 && keys >= decoded);
    }
}

/// A table whose signatures are refused by mistake would lose its users their extension.
#[test]
fn every_advertised_extension_loads() {
    macro_rules! loads {
        ($($(#[$cfg:meta])? $table:ident)*) => {
            |rig: &Rig| vec![$(
                // SAFETY: the driver listed the device.
                $(#[$cfg])? (ext::$table::NAME, loaded(rig, unsafe { ext::$table::load(rig.device) }).is_some()),
            )*]
        };
    }
    let load_all = loads! {
        AmdBusAddressableMemory AmdCopyBufferP2p AmdPlanarYuv AppleContextLoggingFunctions
        AppleGlSharing AppleSetMemObjectDestructor ArmImportMemory ArmSharedVirtualMemory
        ExtBufferDeviceAddress ExtDeviceFission ExtImageRequirementsInfo ExtMigrateMemobject
        ImgCancelCommand ImgGenerateMipmap ImgUseGrallocPtr IntelAccelerator
        IntelCreateBufferWithProperties IntelDx9MediaSharing IntelFpgaHostPipe
        IntelProgramScopeHostPipe IntelSharingFormatQueryD3d10 IntelSharingFormatQueryD3d11
        IntelSharingFormatQueryDx9 IntelSharingFormatQueryGl IntelSharingFormatQueryVaApi
        IntelUnifiedSharedMemory IntelVaApiMediaSharing KhrCreateCommandQueue KhrD3d10Sharing
        KhrD3d11Sharing KhrDx9MediaSharing KhrEglEvent KhrEglImage KhrExternalMemory
        KhrExternalSemaphore KhrExternalSemaphoreSyncFd KhrGlEvent KhrGlSharing KhrIlProgram
        KhrSemaphore KhrSubgroups KhrSuggestedLocalWorkSize KhrTerminateContext LoaderInfo
        NvCreateBuffer NvD3d10Sharing NvD3d11Sharing NvD3d9Sharing NvKernelAttribute PoclContentSize
        QcomExtHostPtr QcomPerfHint
        #[cfg(feature = "beta")] KhrCommandBuffer
        #[cfg(feature = "beta")] KhrCommandBufferMultiDevice
        #[cfg(feature = "beta")] KhrCommandBufferMutableDispatch
        #[cfg(feature = "beta")] KhrUnifiedSvm
    };
    for device in driver::devices() {
        let tables = load_all(&Rig::on(device));
        let stable = snapshot::EXTENSIONS.matches("\n\ntable!").count();
        let all = snapshot::EXTENSIONS.matches("table!").count();
        assert_eq!(
            tables.len(),
            if cfg!(feature = "beta") { all } else { stable }
        );
        let present = tables.iter().filter(|table| table.1).map(|table| table.0);
        println!("  tables: {}", Vec::from_iter(present).join(" "));
    }
}

/// # Safety
/// `device` must be valid.
unsafe fn ask_device(device: cl_device_id, tally: &mut Tally) {
    // SAFETY: the device is valid, which the caller ensures.
    unsafe { ask_all!(tally, DeviceInfo(device)) }
}

fn core_objects(rig: &Rig, tally: &mut Tally) {
    let &Rig {
        platform,
        device,
        context,
        queue,
    } = rig;
    let (buffer, image) = (rig.buffer(&[0; 64]), rig.image());
    let (program, _) = rig.build(ADD_ONE);
    let kernel = rig.kernel(ADD_ONE, c"add_one");
    let event = rig.run(kernel, &[buffer], 64);
    // SAFETY: every object is alive, and the functions are OpenCL 1.2's.
    unsafe {
        let sampler = create(|status| {
            clCreateSampler(
                context,
                CL_FALSE,
                CL_ADDRESS_CLAMP,
                CL_FILTER_NEAREST,
                status,
            )
        });
        ask_all!(tally, PlatformInfo(platform));
        ask_device(device, tally);
        ask_all!(tally, ContextInfo(context));
        ask_all!(tally, CommandQueueInfo(queue));
        for mem in [buffer, image] {
            ask_all!(tally, MemInfo(mem));
        }
        ask_all!(tally, ImageInfo(image));
        ask_all!(tally, SamplerInfo(sampler));
        ask_all!(tally, ProgramInfo(program));
        ask_all!(tally, ProgramBuildInfo(program, device));
        ask_all!(tally, KernelInfo(kernel));
        ask_all!(tally, KernelArgInfo(kernel, 0));
        ask_all!(tally, KernelWorkGroupInfo(kernel, device));
        ask_all!(tally, EventInfo(event));
        ask_all!(tally, ProfilingInfo(event));
        assert!(
            DeviceInfo::get_raw(0x7FFF_0000, device)
                .unwrap_err()
                .is_unsupported()
        );
    }
}

fn optional_objects(rig: &Rig, tally: &mut Tally) {
    let &Rig {
        device, context, ..
    } = rig;
    // SAFETY: every object is alive, and a function is called only where the device has its feature.
    unsafe {
        let has = |query: DeviceInfo| query.get(device).is_ok_and(|value| value.to_uint() > 0);
        if has(DeviceInfo::PartitionMaxSubDevices) {
            let (properties, mut count) = ([CL_DEVICE_PARTITION_EQUALLY, 1, 0], 0);
            if clCreateSubDevices(device, properties.as_ptr(), 0, null_mut(), &mut count)
                == CL_SUCCESS
            {
                let mut parts = vec![null_mut(); count as usize];
                ok(clCreateSubDevices(
                    device,
                    properties.as_ptr(),
                    count,
                    parts.as_mut_ptr(),
                    null_mut(),
                ));
                ask_device(parts[0], tally);
            }
        }
        if has(DeviceInfo::PipeSupport) {
            let pipe = create(|status| clCreatePipe(context, 0, 4, 8, null(), status));
            assert_eq!(PipeInfo::MaxPackets.get(pipe), Ok(InfoType::Uint(8)));
            ask_all!(tally, PipeInfo(pipe));
        }
        if has(DeviceInfo::MaxNumSubGroups) {
            use KernelSubGroupInfo::*;
            let kernel = rig.kernel(ADD_ONE, c"add_one");
            for &query in KernelSubGroupInfo::ALL {
                let input: &[size_t] = match query {
                    MaxSubGroupSizeForNdrange | SubGroupCountForNdrange => &[32, 1],
                    LocalSizeForSubGroupCount => &[1],
                    _ => &[],
                };
                let get_raw = || KernelSubGroupInfo::get_raw(query.into(), kernel, device, input);
                tally.ask(
                    (query.name(), query.reply_type()),
                    || query.get(kernel, device, input),
                    get_raw,
                );
                for key in KernelSubGroupInfo!((kernel, device, input)) {
                    if key.variant == query {
                        tally.compare(key, query.get(kernel, device, input));
                    }
                }
            }
            let local = LocalSizeForSubGroupCount
                .get(kernel, device, &[1])
                .unwrap()
                .to_vec_size();
            assert_eq!(
                SubGroupCountForNdrange.get(kernel, device, &local),
                Ok(InfoType::Size(1))
            );
        }
        if DeviceInfo::IlVersion
            .get(device)
            .is_ok_and(|list| list.to_string().contains("SPIR-V"))
        {
            let module: Vec<u8> = EMPTY_KERNEL
                .iter()
                .flat_map(|word| word.to_ne_bytes())
                .collect();
            let program = create(|status| {
                clCreateProgramWithIL(context, module.as_ptr().cast(), module.len(), status)
            });
            assert_eq!(info::CL_PROGRAM_IL.get(program).as_ref(), Ok(&module));
            assert_eq!(ProgramInfo::Il.get(program), Ok(InfoType::VecUchar(module)));
        }
    }
}

fn extension_objects(rig: &Rig, tally: &mut Tally) {
    let &Rig {
        platform,
        device,
        context,
        ..
    } = rig;
    // SAFETY: every object is alive, and `load` has checked each table.
    unsafe {
        if let Some(table) = loaded(rig, ext::LoaderInfo::load(platform)) {
            println!("  loader: {}", IcdlInfo::Name.get(&table).unwrap());
            ask_all!(tally, IcdlInfo(&table));
        }
        if let Some(table) = loaded(rig, ext::IntelUnifiedSharedMemory::load(device)) {
            let pointer = create(|status| {
                table.clDeviceMemAllocINTEL(context, device, null(), 64, 0, status)
            });
            ask_all!(tally, MemInfoIntel(&table, context, pointer));
        }
        if let Some(table) = loaded(rig, ext::KhrSemaphore::load(device)) {
            let properties = [
                CL_SEMAPHORE_TYPE_KHR.into(),
                CL_SEMAPHORE_TYPE_BINARY_KHR.into(),
                0,
            ];
            match try_create(|status| {
                table.clCreateSemaphoreWithPropertiesKHR(context, properties.as_ptr(), status)
            }) {
                Ok(semaphore) => ask_all!(tally, SemaphoreInfoKhr(&table, semaphore)),
                Err(error) => println!("  no semaphore: {error}"),
            }
        }
        #[cfg(feature = "beta")]
        if let Some(table) = loaded(rig, ext::KhrCommandBuffer::load(device)) {
            let queue = create(|status| clCreateCommandQueue(context, device, 0, status));
            let mutable = loaded(rig, ext::KhrCommandBufferMutableDispatch::load(device));
            let flags = if mutable.is_some() {
                CL_COMMAND_BUFFER_MUTABLE_KHR
            } else {
                0
            };
            let properties = [CL_COMMAND_BUFFER_FLAGS_KHR, flags, 0];
            let buffer = create(|status| {
                table.clCreateCommandBufferKHR(1, &queue, properties.as_ptr(), status)
            });
            ask_all!(tally, CommandBufferInfoKhr(&table, buffer));
            if let Some(mutable) = mutable {
                let kernel = rig.kernel(ADD_ONE, c"add_one");
                rig.run(kernel, &[rig.buffer(&[0])], 1);
                let mut command = null_mut();
                ok(table.clCommandNDRangeKernelKHR(
                    buffer,
                    null_mut(),
                    null(),
                    kernel,
                    1,
                    null(),
                    &1,
                    null(),
                    0,
                    null(),
                    null_mut(),
                    &mut command,
                ));
                ask_all!(tally, MutableCommandInfoKhr(&mutable, command));
            }
        }
    }
}

/// `kernel void k() {}` in SPIR-V 1.0. Its last word ends in zero bytes, which are data.
#[rustfmt::skip]
const EMPTY_KERNEL: [u32; 30] = [
    0x0723_0203, 0x0001_0000, 0, 5, 0,  // header
    0x0002_0011, 4, 0x0002_0011, 6,     // OpCapability Addresses, Kernel
    0x0003_000E, 2, 2,                  // OpMemoryModel Physical64 OpenCL
    0x0004_000F, 6, 3, b'k' as u32,     // OpEntryPoint Kernel %3 "k"
    0x0002_0013, 1,                     // %1 = OpTypeVoid
    0x0003_0021, 2, 1,                  // %2 = OpTypeFunction %1
    0x0005_0036, 1, 3, 0, 2,            // %3 = OpFunction
    0x0002_00F8, 4,                     // %4 = OpLabel
    0x0001_00FD, 0x0001_0038,           // OpReturn, OpFunctionEnd
];
