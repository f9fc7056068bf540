//! From bytes to a [`Module`].

use super::{
    Access, Function, Global, Import, Memory, Module, Numeric, Op, Segment, Signature, Type, Value,
};
use anyhow::{Context, Result, bail, ensure};
use std::rc::Rc;
use wasmparser::{
    BinaryReader, BlockType, ConstExpr, DataKind, Element, ElementItems, ElementKind, ExternalKind,
    FuncType, FunctionBody, KnownCustom, Name, Operator, Parser, Payload, TypeRef, ValType,
};

impl Module {
    /// Reads a valid module. Fails on any extension that [`Op`] lacks.
    pub fn read(wasm: &[u8]) -> Result<Self> {
        let mut module = Self::default();
        let (mut types, mut bodies) = (Vec::new(), Vec::new());
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::TypeSection(section) => {
                    for ty in section.into_iter_err_on_gc_types() {
                        types.push(Rc::new(signature(&ty?)?));
                    }
                }
                Payload::CodeSectionEntry(body) => bodies.push(body),
                payload => module.read_section(payload, &types)?,
            }
        }
        ensure!(module.memory.pages == 1, "the module must import a memory of one page");
        // Bodies come last, so that a fault can give the name from the module's last section.
        for (place, body) in bodies.iter().enumerate() {
            module
                .read_body(place, body, &types, wasm)
                .with_context(|| format!("cannot read `{}`", module.functions[place].name))?;
        }
        Ok(module)
    }

    fn read_section(&mut self, payload: Payload, types: &[Rc<Signature>]) -> Result<()> {
        match payload {
            Payload::ImportSection(section) => {
                for import in section {
                    let import = import?;
                    let path = (import.module.to_owned(), import.name.to_owned());
                    match import.ty {
                        TypeRef::Func(ty) => {
                            let signature = types[ty as usize].clone();
                            self.imports.push(Import { path, signature });
                        }
                        TypeRef::Memory(ty) => self.memory = Memory { path, pages: ty.initial },
                        _ => bail!("the import `{}` is no function and no memory", import.name),
                    }
                }
            }
            Payload::FunctionSection(section) => {
                for ty in section {
                    let name = format!("function {}", self.index(self.functions.len()));
                    let signature = types[ty? as usize].clone();
                    self.functions.push(Function { name, signature, ..Function::default() });
                }
            }
            Payload::TableSection(section) => {
                for table in section {
                    ensure!(self.table.is_none(), "the module has two tables");
                    self.table = Some(vec![None; table?.ty.initial as usize]);
                }
            }
            Payload::GlobalSection(section) => {
                for global in section {
                    let global = global?;
                    let value = constant(&global.init_expr)?;
                    self.globals.push(Global { value, mutable: global.ty.mutable });
                }
            }
            Payload::ExportSection(section) => {
                for export in section {
                    let export = export?;
                    let list = match export.kind {
                        ExternalKind::Func => &mut self.exports,
                        ExternalKind::Global => &mut self.exported_globals,
                        _ => bail!("the export `{}` is no function and no global", export.name),
                    };
                    list.push((export.name.to_owned(), export.index));
                }
            }
            Payload::StartSection { func, .. } => self.start = Some(func),
            Payload::ElementSection(section) => {
                section.into_iter().try_for_each(|element| self.read_element(element?))?;
            }
            Payload::DataSection(section) => {
                for data in section {
                    let data = data?;
                    let DataKind::Active { offset_expr, .. } = data.kind else {
                        bail!("a data segment is passive");
                    };
                    let (address, bytes) = (address(&offset_expr)?, data.data.to_vec());
                    self.data.push(Segment { address, bytes });
                }
            }
            Payload::CustomSection(section) => {
                if let KnownCustom::Name(names) = section.as_known() {
                    names.into_iter().try_for_each(|names| self.read_names(names?))?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn read_element(&mut self, element: Element) -> Result<()> {
        let (ElementKind::Active { offset_expr, .. }, ElementItems::Functions(functions)) =
            (element.kind, element.items)
        else {
            bail!("an element segment does more than put functions in the table");
        };
        for (slot, function) in (address(&offset_expr)? as usize..).zip(functions) {
            let slot = self.table.as_mut().and_then(|table| table.get_mut(slot));
            *slot.context("an element lies outside the table")? = Some(function?);
        }
        Ok(())
    }

    fn read_names(&mut self, names: Name) -> Result<()> {
        let Name::Function(names) = names else { return Ok(()) };
        for naming in names {
            let naming = naming?;
            if let Some(place) = self.defined(naming.index) {
                self.functions[place].name = format!("{:#}", rustc_demangle::demangle(naming.name));
            }
        }
        Ok(())
    }

    fn read_body(
        &mut self,
        place: usize,
        code: &FunctionBody,
        types: &[Rc<Signature>],
        wasm: &[u8],
    ) -> Result<()> {
        let (mut locals, mut body) = (Vec::new(), Vec::new());
        for group in code.get_locals_reader()? {
            let (count, ty) = group?;
            locals.extend(std::iter::repeat_n(value_type(ty)?, count as usize));
        }
        for item in code.get_operators_reader()?.into_iter_with_offsets() {
            let (operator, at) = item?;
            match op(&operator, &wasm[at..], types)? {
                Op::Call(index) => body.extend(self.signature(index).call(index)),
                op => body.push(op),
            }
        }
        let function = &mut self.functions[place];
        (function.locals, function.body) = (locals, body);
        Ok(())
    }
}

/// `encoding` starts with the bytes that `operator` was read from.
fn op(operator: &Operator, encoding: &[u8], types: &[Rc<Signature>]) -> Result<Op> {
    Ok(match *operator {
        Operator::Unreachable => Op::Unreachable,
        Operator::Nop => Op::Nop,
        Operator::Block { blockty } => Op::Block(block_type(blockty)?),
        Operator::Loop { blockty } => Op::Loop(block_type(blockty)?),
        Operator::If { blockty } => Op::If(block_type(blockty)?),
        Operator::Else => Op::Else,
        Operator::End => Op::End,
        Operator::Br { relative_depth } => Op::Br(relative_depth),
        Operator::BrIf { relative_depth } => Op::BrIf(relative_depth),
        Operator::BrTable { ref targets } => {
            Op::BrTable(targets.targets().chain([Ok(targets.default())]).collect::<Result<_, _>>()?)
        }
        Operator::Return => Op::Return,
        Operator::Call { function_index } => Op::Call(function_index),
        Operator::CallIndirect { type_index, .. } => {
            let signature = &types[type_index as usize];
            ensure!(signature.results.len() <= 1, "an indirect call gives several values");
            Op::CallIndirect(signature.clone())
        }
        Operator::Drop => Op::Drop,
        Operator::Select => Op::Select,
        Operator::LocalGet { local_index } => Op::LocalGet(local_index),
        Operator::LocalSet { local_index } => Op::LocalSet(local_index),
        Operator::LocalTee { local_index } => Op::LocalTee(local_index),
        Operator::GlobalGet { global_index } => Op::GlobalGet(global_index),
        Operator::GlobalSet { global_index } => Op::GlobalSet(global_index),
        Operator::MemoryCopy { .. } => Op::MemoryCopy,
        Operator::MemoryFill { .. } => Op::MemoryFill,
        _ => match value(operator) {
            Some(value) => Op::Const(value),
            None => {
                by_opcode(encoding)?.with_context(|| format!("{operator:?} is not supported"))?
            }
        },
    })
}

/// The instructions that passes tell apart by their opcodes alone.
fn by_opcode(encoding: &[u8]) -> Result<Option<Op>> {
    let mut reader = BinaryReader::new(encoding, 0);
    let numeric = match reader.read_u8()? {
        opcode @ 0x28..=0x3e => {
            let _alignment = reader.read_var_u32()?;
            let access = Access { opcode, offset: reader.read_var_u32()? };
            let kind = if opcode < Access::I32_STORE { Op::Load } else { Op::Store };
            return Ok(Some(kind(access)));
        }
        0xfc => Numeric(0xfc00 | u16::from(reader.read_u8()?)),
        opcode => Numeric(opcode.into()),
    };
    Ok(numeric.shape().map(|_| Op::Numeric(numeric)))
}

fn value(operator: &Operator) -> Option<Value> {
    match *operator {
        Operator::I32Const { value } => Some(Value::I32(value)),
        Operator::I64Const { value } => Some(Value::I64(value)),
        Operator::F32Const { value } => Some(Value::F32(value.bits())),
        Operator::F64Const { value } => Some(Value::F64(value.bits())),
        _ => None,
    }
}

fn constant(expression: &ConstExpr) -> Result<Value> {
    value(&expression.get_operators_reader().read()?).context("an initial value is no constant")
}

fn address(expression: &ConstExpr) -> Result<u32> {
    let Value::I32(address) = constant(expression)? else { bail!("an offset is no i32") };
    Ok(address as u32)
}

fn signature(ty: &FuncType) -> Result<Signature> {
    let list = |types: &[ValType]| types.iter().copied().map(value_type).collect::<Result<_>>();
    Ok(Signature { params: list(ty.params())?, results: list(ty.results())? })
}

fn block_type(ty: BlockType) -> Result<Option<Type>> {
    match ty {
        BlockType::Empty => Ok(None),
        BlockType::Type(ty) => value_type(ty).map(Some),
        BlockType::FuncType(_) => bail!("a block takes or gives several values"),
    }
}

fn value_type(ty: ValType) -> Result<Type> {
    Ok(match ty {
        ValType::I32 => Type::I32,
        ValType::I64 => Type::I64,
        ValType::F32 => Type::F32,
        ValType::F64 => Type::F64,
        ValType::V128 | ValType::Ref(_) => bail!("the type {ty} is not supported"),
    })
}
